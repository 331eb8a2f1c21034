from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    headline: str
    max_length: int
    max_cuts: int
    cuts: int
    status: Literal["retry", "fits", "too_long"]


def measure(state: State) -> State:
    if len(state["headline"]) <= state["max_length"]:
        return {"status": "fits"}
    if state.get("cuts", 0) >= state["max_cuts"]:
        return {"status": "too_long"}
    return {"status": "retry"}


def cut(state: State) -> State:
    words = state["headline"].split()[:-1]
    return {"headline": " ".join(words), "cuts": state.get("cuts", 0) + 1}


builder = StateGraph(State)
builder.add_node("measure", measure)
builder.add_node("cut", cut)
builder.add_edge(START, "measure")
builder.add_conditional_edges(
    "measure",
    lambda state: state["status"],
    {"retry": "cut", "fits": END, "too_long": END},
)
builder.add_edge("cut", "measure")
graph = builder.compile()

headline = "Town opens new bridge today"
print(graph.invoke({"headline": headline, "max_length": 14, "max_cuts": 3}))
