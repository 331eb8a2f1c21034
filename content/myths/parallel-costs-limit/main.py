import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict, total=False):
    words: list[str]
    shouted: Annotated[list[str], operator.add]


def fan_out(state: State) -> list[Send]:
    return [Send("shout", {"words": [word]}) for word in state["words"]]


def shout(task: State) -> State:
    return {"shouted": [word.upper() for word in task["words"]]}


builder = StateGraph(State)
builder.add_node("shout", shout)
builder.add_conditional_edges(START, fan_out, ["shout"])
builder.add_edge("shout", END)
graph = builder.compile()

words = ["do", "re", "mi", "fa", "so", "la"]
result = graph.invoke({"words": words}, {"recursion_limit": 3})
print(result["shouted"])
