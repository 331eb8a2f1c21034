import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict):
    pages: list[str]
    # Several tasks write this key in one step, so it needs a reducer.
    counts: Annotated[list[int], operator.add]
    total: int


# Each Send starts one task, which sees its payload instead of the state.
def each_page(state: State) -> list[Send]:
    return [Send("count", {"page": page}) for page in state["pages"]]


builder = StateGraph(State)
builder.add_node(
    "count", lambda payload: {"counts": [len(payload["page"].split())]}
)
builder.add_node("sum", lambda state: {"total": sum(state["counts"])})
builder.add_conditional_edges(START, each_page, ["count"])
builder.add_edge("count", "sum")
builder.add_edge("sum", END)
graph = builder.compile()

result = graph.invoke(
    {"pages": ["one task a page", "all at once", "then sum"]}
)
print(result["counts"], result["total"])
