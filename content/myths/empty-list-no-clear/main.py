import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    items: Annotated[list[str], operator.add]


builder = StateGraph(State)
builder.add_node("add_tea", lambda _: {"items": ["tea"]})
builder.add_node("empty_cart", lambda _: {"items": []})
builder.add_edge(START, "add_tea")
builder.add_edge("add_tea", "empty_cart")
builder.add_edge("empty_cart", END)
graph = builder.compile()

print(graph.invoke({"items": ["cup"]}))
