import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    toast: bool
    log: Annotated[list[str], operator.add]


def route(state: State) -> Literal["toast_bread", "serve"]:
    return "toast_bread" if state["toast"] else "serve"


builder = StateGraph(State)
builder.add_node("brew_tea", lambda _: {"log": ["tea"]})
builder.add_node("slice_bread", lambda _: {"log": ["bread"]})
builder.add_node("toast_bread", lambda _: {"log": ["toast"]})
builder.add_node("serve", lambda _: {"log": ["served"]})
builder.add_edge(START, "brew_tea")
builder.add_edge(START, "slice_bread")
builder.add_conditional_edges("slice_bread", route)
builder.add_edge("brew_tea", "serve")
builder.add_edge("toast_bread", "serve")
graph = builder.compile()

for toast in [False, True]:
    print(graph.invoke({"toast": toast})["log"])
