from typing import Literal, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_stream_writer
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict, total=False):
    route: str
    fare: int
    accepted: bool
    charged: int


# A fictional airline. A route's fare goes up each time it is quoted.
quotes: dict[str, int] = {}


def quote_fare(route: str) -> int:
    quotes[route] = quotes.get(route, 90) + 10
    get_stream_writer()(f"quoted {route}")
    return quotes[route]


def confirm(state: State) -> State:
    route = state["route"]
    fare = quote_fare(route)
    accepted = interrupt({"route": route, "fare": fare}) is True
    return {"fare": fare, "accepted": accepted}


def after_confirm(state: State) -> Literal["charge", "__end__"]:
    return "charge" if state["accepted"] else END


builder = StateGraph(State)
builder.add_node("confirm", confirm)
builder.add_node("charge", lambda state: {"charged": state["fare"]})
builder.add_edge(START, "confirm")
builder.add_conditional_edges("confirm", after_confirm)
builder.add_edge("charge", END)
graph = builder.compile(checkpointer=InMemorySaver())

config = {"configurable": {"thread_id": "booking-1"}}
graph.invoke({"route": "Oslo-Rome", "charged": 0}, config)
print("shown:", graph.get_state(config).interrupts[0].value)
print("charged:", graph.invoke(Command(resume=True), config)["charged"])
