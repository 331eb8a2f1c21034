"""Graphs that the tests invoke wrongly."""

from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt
from pydantic import BaseModel


class Tally(TypedDict):
    count: int
    note: str


class Item(BaseModel):
    price: int


class Order(BaseModel):
    count: int
    item: Item | None = None


def chain(schema, *nodes):
    steps = [(f"n{i}", node) for i, node in enumerate(nodes)]
    return StateGraph(schema).add_sequence(steps).add_edge(START, "n0").compile()


reads = chain(Tally, lambda state: {"count": state["count"] + 1})
looks_up = chain(Tally, lambda state: {}["count"])
spoils = chain(Order, lambda state: {"count": "many"}, lambda state: {})
parses = chain(Order, lambda state: Item(price="free"))
prices = chain(Tally, lambda state: {"count": state["note"].price})

builder = StateGraph(Tally)
for name in "ab":
    builder.add_node(name, lambda state: interrupt("?") and {}).add_edge(START, name)
asks = builder.compile(InMemorySaver())

if __name__ == "__main__":
    thread = {"configurable": {"thread_id": "1"}}
    asks.invoke({}, thread)
    try:
        asks.invoke(Command(resume="yes"), thread)
    except RuntimeError:
        result = asks.invoke(None, thread)
        asks.invoke(Command(resume={pause.id: "yes" for pause in result["__interrupt__"]}), thread)
