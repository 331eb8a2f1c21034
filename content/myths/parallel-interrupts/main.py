from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict, total=False):
    refund: str
    closure: str


def ask_refund(state: State) -> State:
    return {"refund": interrupt("Refund 5 euros?")}


def ask_closure(state: State) -> State:
    return {"closure": interrupt("Close the account?")}


builder = StateGraph(State)
builder.add_node("ask_refund", ask_refund)
builder.add_node("ask_closure", ask_closure)
builder.add_edge(START, "ask_refund")
builder.add_edge(START, "ask_closure")
graph = builder.compile(checkpointer=InMemorySaver())

config = {"configurable": {"thread_id": "account-1"}}
graph.invoke({}, config)
try:
    print(graph.invoke(Command(resume="yes"), config))
except Exception as error:
    print(f"{type(error).__name__}: {error}")
