from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    order_id: str
    found: bool
    status: str


def lookup_order(state: State) -> State:
    if state["order_id"] != "A123":
        return {"found": False}
    return {"found": True, "status": "shipped"}


builder = StateGraph(State)
builder.add_node("lookup_order", lookup_order)
builder.add_edge(START, "lookup_order")
builder.add_edge("lookup_order", END)
graph = builder.compile(checkpointer=InMemorySaver())

config = {"configurable": {"thread_id": "chat-1"}}
for order_id in ["A123", "X999"]:
    print(graph.invoke({"order_id": order_id}, config))
