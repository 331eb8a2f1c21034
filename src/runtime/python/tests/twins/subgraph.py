from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class Parcel(TypedDict):
    weight: int
    label: str


def weigh(state: Parcel):
    if state["weight"] > 20:
        return Command(graph=Command.PARENT, goto="freight", update={"label": "heavy"})
    return {"label": "light"}


depot = StateGraph(Parcel).add_node(weigh).add_edge(START, "weigh").compile()


def freight(state: Parcel):
    pallet = depot.invoke({"weight": 1})
    return {"label": f"{state['label']}, on a {pallet['label']} pallet"}


graph = (
    StateGraph(Parcel)
    .add_node("depot", depot, destinations=("freight",))
    .add_node(freight)
    .add_edge(START, "depot")
    .compile()
)

print(graph.invoke({"weight": 3}))
print(graph.invoke({"weight": 40}))
