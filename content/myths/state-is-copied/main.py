from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    queue: list[str]
    directory: str
    served: str


def list_names(state: State) -> State:
    names = state["queue"]
    names.sort()
    return {"directory": ", ".join(names)}


def serve_first(state: State) -> State:
    return {"served": state["queue"][0]}


builder = StateGraph(State)
builder.add_node("list_names", list_names)
builder.add_node("serve_first", serve_first)
builder.add_edge(START, "list_names")
builder.add_edge("list_names", "serve_first")
builder.add_edge("serve_first", END)
graph = builder.compile()

result = graph.invoke({"queue": ["Zoe", "Max", "Ada"]})
print("served:", result["served"])
