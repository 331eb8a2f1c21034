from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class State(TypedDict, total=False):
    fines: int
    copies: int
    waiting: int
    status: Literal["refused", "lent", "reserved"]


def decide(state: State) -> Command[Literal["lend", "reserve", "__end__"]]:
    if state["fines"] > 0:
        return Command(update={"status": "refused"}, goto=END)
    if state["copies"] > 0:
        return Command(update={"status": "lent"}, goto="lend")
    return Command(update={"status": "reserved"}, goto="reserve")


def lend(state: State) -> State:
    return {"copies": state["copies"] - 1}


def reserve(state: State) -> State:
    return {"waiting": state.get("waiting", 0) + 1}


builder = StateGraph(State)
builder.add_node("decide", decide)
builder.add_node("lend", lend)
builder.add_node("reserve", reserve)
builder.add_edge(START, "decide")
builder.add_edge("lend", END)
builder.add_edge("reserve", END)
graph = builder.compile()

print(graph.invoke({"fines": 0, "copies": 2, "waiting": 0}))
