from math import ceil
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    grams: float
    price: int


# A router reads the state and returns a label. It writes nothing.
def by_size(state: State) -> str:
    return "light" if state["grams"] <= 100 else "heavy"


builder = StateGraph(State)
builder.add_node("weigh", lambda state: {"grams": ceil(state["grams"])})
builder.add_node("letter", lambda state: {"price": 2})
builder.add_node(
    "parcel", lambda state: {"price": 5 + ceil(state["grams"] / 500)}
)
builder.add_edge(START, "weigh")
builder.add_conditional_edges(
    "weigh", by_size, {"light": "letter", "heavy": "parcel"}
)
builder.add_edge("letter", END)
builder.add_edge("parcel", END)
graph = builder.compile()

print(graph.invoke({"grams": 1200.4}))
print(graph.invoke({"grams": 19.5}))
