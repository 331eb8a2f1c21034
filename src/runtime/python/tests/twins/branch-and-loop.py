import json
import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Kettle(TypedDict):
    degrees: int
    readings: Annotated[list[int], operator.add]


def heat(state: Kettle):
    print("heating from", state["degrees"])
    return {"degrees": state["degrees"] + 30, "readings": [state["degrees"]]}


def boiling(state: Kettle):
    return "yes" if state["degrees"] >= 100 else "no"


graph = (
    StateGraph(Kettle)
    .add_node("heat", heat)
    .add_node("pour", lambda _: {})
    .add_edge(START, "heat")
    .add_conditional_edges("heat", boiling, {"yes": "pour", "no": "heat"})
    .add_edge("pour", END)
    .compile()
)

for chunk in graph.stream({"degrees": 20}, stream_mode=["values", "updates"]):
    print(json.dumps(chunk))
