from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    order_id: str
    status: str
    carrier: str


def lookup_order(state: State) -> dict[str, str]:
    return {"status": "shipped", "courier": "Swift Post"}


builder = StateGraph(State)
builder.add_node("lookup_order", lookup_order)
builder.add_edge(START, "lookup_order")
builder.add_edge("lookup_order", END)
graph = builder.compile()

order = {"order_id": "A123", "status": "unknown", "carrier": "unknown"}
print(graph.invoke(order))
