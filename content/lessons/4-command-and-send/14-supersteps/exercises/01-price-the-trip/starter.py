import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    travellers: int
    nights: int
    budget: int
    # TODO: two nodes will write this key in one step.
    total: int
    booked: bool


# Fictional prices.
def add_fee(state: State) -> State:
    return {"total": 20}


def price_flight(state: State) -> State:
    return {"total": state["total"] + state["travellers"] * 150}


def price_hotel(state: State) -> State:
    return {"total": state["total"] + state["nights"] * 80}


def route(state: State) -> str:
    return "book" if state["total"] <= state["budget"] else END


builder = StateGraph(State)
builder.add_node("add_fee", add_fee)
builder.add_node("price_flight", price_flight)
builder.add_node("price_hotel", price_hotel)
builder.add_node("book", lambda state: {"booked": True})
builder.add_edge(START, "add_fee")
builder.add_edge("add_fee", "price_flight")
# TODO: price the hotel in the same step as the flight.
builder.add_edge("price_flight", "price_hotel")
# TODO: the router must still see the whole total.
builder.add_conditional_edges("price_hotel", route, ["book", END])
graph = builder.compile()

trip: State = {"travellers": 2, "nights": 3, "budget": 600}
print(graph.invoke({**trip, "total": 0, "booked": False}))
