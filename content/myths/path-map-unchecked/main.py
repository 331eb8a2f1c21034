from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    kind: str
    reply: str


builder = StateGraph(State)
builder.add_node("refund", lambda _: {"reply": "Refund started."})
builder.add_conditional_edges(
    START,
    lambda state: state["kind"],
    {"refund": "refund", "delay": "track_parcel"},
)
graph = builder.compile()

print("compiled")
print(graph.invoke({"kind": "refund"}))
