from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    kind: str
    reply: str


builder = StateGraph(State)
builder.add_node("refund", lambda _: {"reply": "Refund started."})
builder.add_node("ask_human", lambda _: {"reply": "A person will reply."})
builder.add_conditional_edges(
    START,
    lambda state: state["kind"],
    {"refund": "refund", "unknown": "ask_human"},
)
graph = builder.compile()

print(graph.invoke({"kind": "invoice"}))
