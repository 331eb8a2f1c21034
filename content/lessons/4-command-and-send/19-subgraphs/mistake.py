import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


# region graphs
class Logged(TypedDict):
    events: Annotated[list[str], operator.add]


inner = StateGraph(Logged)
inner.add_node("settle", lambda _: {"events": ["refunded"]})
inner.add_edge(START, "settle")
refund = inner.compile()

builder = StateGraph(Logged)
builder.add_node("lookup_order", lambda _: {"events": ["found"]})
builder.add_node("refund", refund)
builder.add_edge(START, "lookup_order")
builder.add_edge("lookup_order", "refund")
builder.add_edge("refund", END)
graph = builder.compile()
# endregion

print(graph.invoke({"events": []}))
