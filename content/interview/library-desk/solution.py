import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    title: str
    shelf: dict[str, int]
    outcome: Literal["available", "out", "unknown"]
    reply: str
    events: Annotated[list[str], operator.add]


def look_up(state: State) -> State:
    copies, events = state["shelf"].get(state["title"]), ["looked up"]
    if copies is None:
        return {"outcome": "unknown", "events": events}
    return {"outcome": "available" if copies else "out", "events": events}


def reply(text: str) -> State:
    return {"reply": text, "events": ["replied"]}


builder = StateGraph(State)
builder.add_node("look_up", look_up)
builder.add_node("lend", lambda state: reply("lent"))
builder.add_node("reserve", lambda state: reply("reserved"))
builder.add_node("decline", lambda state: reply("not stocked"))
builder.add_edge(START, "look_up")
builder.add_conditional_edges(
    "look_up",
    lambda state: state["outcome"],
    {"available": "lend", "out": "reserve", "unknown": "decline"},
)
builder.add_edge("lend", END)
builder.add_edge("reserve", END)
builder.add_edge("decline", END)
graph = builder.compile()

print(graph.invoke({"title": "Emma", "shelf": {"Emma": 0}}))
