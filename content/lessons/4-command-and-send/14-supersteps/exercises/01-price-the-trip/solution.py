import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    travellers: int
    nights: int
    budget: int
    total: Annotated[int, operator.add]
    booked: bool


# Fictional prices.
def add_fee(state: State) -> State:
    return {"total": 20}


def price_flight(state: State) -> State:
    return {"total": state["travellers"] * 150}


def price_hotel(state: State) -> State:
    return {"total": state["nights"] * 80}


def route(state: State) -> str:
    return "book" if state["total"] <= state["budget"] else END


builder = StateGraph(State)
builder.add_node("add_fee", add_fee)
builder.add_node("price_flight", price_flight)
builder.add_node("price_hotel", price_hotel)
builder.add_node("book", lambda state: {"booked": True})
builder.add_node("review", lambda state: {})
builder.add_edge(START, "add_fee")
builder.add_edge("add_fee", "price_flight")
builder.add_edge("add_fee", "price_hotel")
builder.add_edge("price_flight", "review")
builder.add_edge("price_hotel", "review")
builder.add_conditional_edges("review", route, ["book", END])
graph = builder.compile()

trip: State = {"travellers": 2, "nights": 3, "budget": 600}
print(graph.invoke({**trip, "total": 0, "booked": False}))
