import operator
from typing import Annotated, Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Overwrite


class State(TypedDict, total=False):
    order: list[str]
    receipt: list[str]
    # TODO: add each write to the tab.
    tab: list[str]


def take_order(state: State) -> State:
    return {"tab": state["order"]}


# TODO: do these two nodes still work once tab has a reducer?
def add_coffee(state: State) -> State:
    return {"tab": state["tab"] + ["coffee"]}


def pay(state: State) -> dict[str, Any]:
    return {"receipt": state["tab"], "tab": []}


builder = StateGraph(State)
builder.add_node("take_order", take_order)
builder.add_node("add_coffee", add_coffee)
builder.add_node("pay", pay)
builder.add_edge(START, "take_order")
builder.add_edge("take_order", "add_coffee")
builder.add_edge("add_coffee", "pay")
builder.add_edge("pay", END)
graph = builder.compile()

print(graph.invoke({"tab": ["water"], "order": ["soup"]}))
