import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command

Status = Literal["done", "unknown_agent", "out_of_turns"]


class State(TypedDict, total=False):
    picks: list[str]
    max_turns: int
    reports: Annotated[list[str], operator.add]
    status: Status


TEAM = ("researcher", "writer")


def stop(status: Status) -> Command:
    return Command(update={"status": status}, goto=END)


def supervisor(state: State) -> Command:
    turns = len(state["reports"])
    pick = state["picks"][turns]
    if pick == "done":
        return stop("done")
    if pick not in TEAM:
        return stop("unknown_agent")
    if turns >= state["max_turns"]:
        return stop("out_of_turns")
    return Command(goto=pick)


builder = StateGraph(State)
builder.add_node("supervisor", supervisor, destinations=(*TEAM, END))
builder.add_node("researcher", lambda state: {"reports": ["researcher"]})
builder.add_node("writer", lambda state: {"reports": ["writer"]})
builder.add_edge(START, "supervisor")
builder.add_edge("researcher", "supervisor")
builder.add_edge("writer", "supervisor")
graph = builder.compile()

picks = ["researcher", "writer", "done"]
print(graph.invoke({"picks": picks, "max_turns": 2}))
