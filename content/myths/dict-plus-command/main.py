from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class State(TypedDict, total=False):
    score: int
    published: bool


def in_a_list(state: State) -> object:
    return [{"score": 9}, Command(goto="publish")]


def under_a_key(state: State) -> object:
    return {"score": 9, "command": Command(goto="publish")}


reviews = {"in a list": in_a_list, "under a key": under_a_key}

for shape, review in reviews.items():
    builder = StateGraph(State)
    builder.add_node("review", review, destinations=("publish",))
    builder.add_node("publish", lambda _: {"published": True})
    builder.add_edge(START, "review")
    graph = builder.compile()
    print(f"{shape}:", graph.invoke({"published": False}))
