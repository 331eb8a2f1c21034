from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    drink: str
    stamps: int
    free: bool
    receipt: str


# A fictional cafe: every third drink is free.
def stamp(state: State) -> State:
    stamps = state.get("stamps", 0) + 1
    if stamps % 3 == 0:
        return {"stamps": stamps, "free": True}
    # TODO: is this still enough once the state is saved?
    return {"stamps": stamps}


def charge(state: State) -> State:
    price = "free" if state.get("free") else "paid"
    return {"receipt": f"{state['drink']}: {price}"}


builder = StateGraph(State)
builder.add_node("stamp", stamp)
builder.add_node("charge", charge)
builder.add_edge(START, "stamp")
builder.add_edge("stamp", "charge")
builder.add_edge("charge", END)
# TODO: remember the stamps between visits.
graph = builder.compile()


def buy(card: str, drink: str) -> None:
    # TODO: keep each card apart.
    config = {"configurable": {"thread_id": "cafe"}}
    result = graph.invoke({"drink": drink}, config)
    print(card, result["stamps"], result["receipt"])


buy("card-1", "tea")
buy("card-1", "latte")
buy("card-2", "mocha")
buy("card-1", "cocoa")
buy("card-1", "tea")
