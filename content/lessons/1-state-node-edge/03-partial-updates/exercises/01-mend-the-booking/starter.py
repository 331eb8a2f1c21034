from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    name: str
    room: dict[str, str]
    extras: list[str]
    total: int
    greeting: str


def add_breakfast(state: State) -> State:
    extras = state.get("extras", [])
    # TODO: the total never rises.
    extras.append("breakfast")
    state["total"] += 15
    return {}


def upgrade(state: State) -> State:
    # TODO: the bed goes missing.
    return {"room": {"view": "sea"}}


def greet(state: State) -> State:
    # TODO: not every booking has a name.
    name = state.get("name")
    return {"greeting": f"Welcome, {name}."}


builder = StateGraph(State)
builder.add_node("add_breakfast", add_breakfast)
builder.add_node("upgrade", upgrade)
builder.add_node("greet", greet)
builder.add_edge(START, "add_breakfast")
builder.add_edge("add_breakfast", "upgrade")
builder.add_edge("upgrade", "greet")
builder.add_edge("greet", END)
graph = builder.compile()

room = {"bed": "double", "view": "street"}
print(graph.invoke({"room": room, "extras": [], "total": 100}))
