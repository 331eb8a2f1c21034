from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt


class State(TypedDict, total=False):
    decision: str
    paid: bool


def review(state: State) -> State:
    try:
        return {"decision": interrupt("Refund order A123?")}
    except Exception:
        return {"decision": "review unavailable"}


def pay(state: State) -> State:
    return {"paid": state["decision"] != "no"}


builder = StateGraph(State)
builder.add_node("review", review)
builder.add_node("pay", pay)
builder.add_edge(START, "review")
builder.add_edge("review", "pay")
graph = builder.compile(checkpointer=InMemorySaver())

config = {"configurable": {"thread_id": "A123"}}
print(graph.invoke({"paid": False}, config))
