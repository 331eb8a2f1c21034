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
    if table is None:
        return {"available": False}
    return {"available": True, "table": table}


def confirm(state: State) -> State:
    return {"reply": f"The {state.get('table')} table is yours."}


def decline(state: State) -> State:
    return {"reply": f"Sorry, no table for {state['guests']}."}


def route_after_find(state: State) -> Literal["available", "full"]:
    return "available" if state["available"] else "full"


builder = StateGraph(State)
builder.add_node("find_table", find_table)
builder.add_node("confirm", confirm)
builder.add_node("decline", decline)
builder.add_edge(START, "find_table")
builder.add_conditional_edges(
    "find_table",
    route_after_find,
    {"available": "confirm", "full": "decline"},
)
builder.add_edge("confirm", END)
builder.add_edge("decline", END)
graph = builder.compile()

for guests in [2, 9]:
    result = graph.invoke({"guests": guests})
    print(result["reply"])
