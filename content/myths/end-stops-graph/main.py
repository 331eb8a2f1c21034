from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    branches: list[str]
    spam: bool
    sent: bool


builder = StateGraph(State)
builder.add_node("screen", lambda _: {"spam": True})
builder.add_node("write_reply", lambda _: {})
builder.add_node("send_reply", lambda _: {"sent": True})
builder.add_conditional_edges(
    START, lambda state: state["branches"], ["screen", "write_reply"]
)
builder.add_edge("screen", END)
builder.add_edge("write_reply", "send_reply")
graph = builder.compile()

for branches in [["screen"], ["screen", "write_reply"]]:
    result = graph.invoke({"branches": branches, "sent": False})
    print(f"{' and '.join(branches)}:", {"sent": result["sent"]})
