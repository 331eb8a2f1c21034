import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Overwrite


class State(TypedDict):
    events: Annotated[list[str], operator.add]


# region empty
def return_empty(state: State) -> State:
    return {"events": []}
    # endregion


# region overwrite
def close_case(state: State) -> dict[str, Overwrite]:
    return {"events": Overwrite([])}
    # endregion


def reopen_case(state: State) -> State:
    return {"events": ["reopened"]}


builder = StateGraph(State)
builder.add_node("return_empty", return_empty)
builder.add_node("close_case", close_case)
builder.add_node("reopen_case", reopen_case)
builder.add_edge(START, "return_empty")
builder.add_edge("return_empty", "close_case")
builder.add_edge("close_case", "reopen_case")
builder.add_edge("reopen_case", END)
graph = builder.compile()

result = graph.invoke({"events": ["found", "answered"]})
print(result["events"])
