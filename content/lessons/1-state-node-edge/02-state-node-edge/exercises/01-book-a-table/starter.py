from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    guests: int
    available: bool
    table: str
    reply: str


# A fictional restaurant with two free tables.
def free_table(guests: int) -> str | None:
    if guests <= 2:
        return "window"
    if guests <= 6:
        return "garden"
    return None


def find_table(state: State) -> State:
    table = free_table(state["guests"])
    print("Free table:", table)
    # TODO: write what was found to the state.
    return {}


def confirm(state: State) -> State:
    return {"reply": f"The {state.get('table')} table is yours."}


# TODO: write the "decline" node, and a router.


builder = StateGraph(State)
builder.add_node("find_table", find_table)
builder.add_node("confirm", confirm)
builder.add_edge(START, "find_table")
# TODO: choose between "confirm" and "decline".
builder.add_edge("find_table", "confirm")
builder.add_edge("confirm", END)
graph = builder.compile()

for guests in [2, 9]:
    result = graph.invoke({"guests": guests})
    print(result["reply"])
