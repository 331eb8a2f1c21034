from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class State(TypedDict, total=False):
    angry: bool
    owner: str


def read_mood(state: State) -> Command[str]:
    return Command(update={"angry": True}, goto="escalate")


triage = StateGraph(State)
triage.add_node("read_mood", read_mood)
triage.add_edge(START, "read_mood")

builder = StateGraph(State)
builder.add_node("triage", triage.compile(), destinations=("escalate",))
builder.add_node("escalate", lambda _: {"owner": "human"})
builder.add_edge(START, "triage")
graph = builder.compile()

print(graph.invoke({"owner": "bot"}))
