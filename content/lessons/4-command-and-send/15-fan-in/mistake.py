import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    ready: Annotated[list[str], operator.add]
    published: int


def publish(state: State) -> State:
    print("Published with:", ", ".join(state["ready"]))
    return {"published": state["published"] + 1}


builder = StateGraph(State)
builder.add_node("make_cover", lambda state: {"ready": ["cover"]})
builder.add_node("translate", lambda state: {"ready": ["draft"]})
builder.add_node("proofread", lambda state: {"ready": ["final"]})
builder.add_node("publish", publish)
# region edges
builder.add_edge(START, "make_cover")
builder.add_edge(START, "translate")
builder.add_edge("translate", "proofread")
builder.add_edge("make_cover", "publish")
builder.add_edge("proofread", "publish")
# endregion
builder.add_edge("publish", END)
graph = builder.compile()

graph.invoke({"published": 0})
