import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    log: Annotated[list[str], operator.add]


editing = StateGraph(State)
editing.add_node("proofread", lambda _: {"log": ["proofread"]})
editing.add_edge(START, "proofread")

builder = StateGraph(State)
builder.add_node("write", lambda _: {"log": ["written"]})
builder.add_node("edit", editing.compile())
builder.add_edge(START, "write")
builder.add_edge("write", "edit")
graph = builder.compile()

print(graph.invoke({})["log"])
