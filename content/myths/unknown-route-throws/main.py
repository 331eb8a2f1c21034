from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph


class State(TypedDict, total=False):
    kind: str
    reply: str


def route(state: State) -> str:
    return state["kind"]


def build(path_map: dict[str, str] | None) -> CompiledStateGraph:
    builder = StateGraph(State)
    builder.add_node("detect", lambda _: {"kind": "invoice"})
    builder.add_node("refund", lambda _: {"reply": "Refund started."})
    builder.add_edge(START, "detect")
    builder.add_conditional_edges("detect", route, path_map)
    return builder.compile()


graphs = {
    "with a map": build({"refund": "refund"}),
    "with no map": build(None),
}

for name, graph in graphs.items():
    try:
        print(f"{name}:", graph.invoke({}))
    except Exception as error:
        print(f"{name}: {type(error).__name__}: {error}")
