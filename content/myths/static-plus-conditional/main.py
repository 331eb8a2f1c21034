import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    found: bool
    replies: Annotated[list[str], operator.add]


def route(state: State) -> str:
    return "answer" if state["found"] else END


builder = StateGraph(State)
builder.add_node("lookup_order", lambda _: {"found": True})
builder.add_node("answer", lambda _: {"replies": ["It has shipped."]})
builder.add_node("apologise", lambda _: {"replies": ["No such order."]})
builder.add_edge(START, "lookup_order")
builder.add_conditional_edges("lookup_order", route, ["answer", END])
builder.add_edge("lookup_order", "apologise")
graph = builder.compile()

print(graph.invoke({})["replies"])
