import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class State(TypedDict, total=False):
    pages: list[str]
    checked: Annotated[list[str], operator.add]


def dispatch(state: State) -> list[Send]:
    return [Send("check", {"pages": [page]}) for page in state["pages"]]


builder = StateGraph(State)
builder.add_node("dispatch", dispatch, destinations=("check",))
builder.add_node("check", lambda task: {"checked": task["pages"]})
builder.add_edge(START, "dispatch")
graph = builder.compile()

print(graph.invoke({"pages": ["home", "pricing"]}))
