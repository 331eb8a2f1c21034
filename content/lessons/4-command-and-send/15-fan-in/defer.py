import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    abroad: bool
    ready: Annotated[list[str], operator.add]
    published: int


def publish(state: State) -> State:
    print("Published with:", ", ".join(state["ready"]))
    return {"published": state["published"] + 1}


def choose_jobs(state: State) -> list[str]:
    if state["abroad"]:
        return ["make_cover", "translate"]
    return ["make_cover"]


builder = StateGraph(State)
builder.add_node("make_cover", lambda state: {"ready": ["cover"]})
builder.add_node("translate", lambda state: {"ready": ["draft"]})
builder.add_node("proofread", lambda state: {"ready": ["final"]})
# region edges
builder.add_node("publish", publish, defer=True)
builder.add_conditional_edges(
    START, choose_jobs, ["make_cover", "translate"]
)
builder.add_edge("translate", "proofread")
builder.add_edge("make_cover", "publish")
builder.add_edge("proofread", "publish")
# endregion
builder.add_edge("publish", END)
graph = builder.compile()

for abroad in [False, True]:
    result = graph.invoke({"abroad": abroad, "published": 0})
    print(f"abroad: {abroad}, published: {result['published']}")
