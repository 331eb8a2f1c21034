from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict):
    amount: int
    approved: bool
    status: str


# On resuming, this node starts over, and interrupt returns the answer.
def ask(state: State) -> dict:
    return {"approved": interrupt(f"Refund {state['amount']}?") == "yes"}


def settle(state: State) -> dict:
    return {"status": "refunded" if state["approved"] else "declined"}


builder = StateGraph(State)
builder.add_node("ask", ask)
builder.add_node("settle", settle)
builder.add_edge(START, "ask")
builder.add_edge("ask", "settle")
builder.add_edge("settle", END)
graph = builder.compile(checkpointer=InMemorySaver())

thread = {"configurable": {"thread_id": "refund-1"}}

graph.invoke({"amount": 80}, thread)
print(graph.get_state(thread).interrupts[0].value)

print(graph.invoke(Command(resume="yes"), thread)["status"])
