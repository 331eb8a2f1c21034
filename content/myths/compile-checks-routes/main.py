from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    reply: str


def start() -> StateGraph:
    builder = StateGraph(State)
    builder.add_node("greet", lambda _: {"reply": "Hello."})
    builder.add_node("refund", lambda _: {"reply": "Refund started."})
    builder.add_edge(START, "greet")
    return builder


edge = start()
edge.add_edge("greet", "refund")
edge.add_edge("refund", "gret")

router = start()
router.add_conditional_edges("greet", lambda _: "refnud", ["refund"])

for where, builder in [("in an edge", edge), ("in a router", router)]:
    try:
        builder.compile()
        print(f"{where}: compiled")
    except Exception as error:
        print(f"{where}: {type(error).__name__}: {error}")
