import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class State(TypedDict, total=False):
    log: Annotated[list[str], operator.add]


def review(state: State) -> Command[Literal["reject"]]:
    return Command(update={"log": ["spam"]}, goto="reject")


builder = StateGraph(State)
builder.add_node("review", review)
builder.add_node("publish", lambda _: {"log": ["published"]})
builder.add_node("reject", lambda _: {"log": ["rejected"]})
builder.add_edge(START, "review")
builder.add_edge("review", "publish")
graph = builder.compile()

print(graph.invoke({})["log"])
