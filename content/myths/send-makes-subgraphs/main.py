import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class State(TypedDict, total=False):
    page: str
    notes: Annotated[list[str], operator.add]


def spelling(task: State) -> State:
    return {"notes": [f"spelling: {task['page']}"]}


def tone(task: State) -> State:
    return {"notes": [f"tone: {task['page']}"]}


def fan_out(state: State) -> list[Send]:
    pages = ["home", "pricing"]
    return [Send("spelling", {"page": page}) for page in pages]


builder = StateGraph(State)
builder.add_node("spelling", spelling)
builder.add_node("tone", tone)
builder.add_conditional_edges(START, fan_out, ["spelling", "tone"])
graph = builder.compile()

# A subgraph's updates come with its path; the root's path is ().
for path, update in graph.stream({}, subgraphs=True):
    print(path, update)
