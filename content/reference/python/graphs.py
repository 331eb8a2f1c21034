"""What the probes share: one state, and a short way to wire a graph."""

import operator
from typing import Annotated, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

THREAD = {"configurable": {"thread_id": "1"}}


class State(TypedDict):
    notes: list[str]
    items: Annotated[list[str], operator.add]
    quantity: int
    draft: str
    answer: str


def build(nodes, edges=None, schema=State):
    """`edges` reads like ">a a>b"; by default every node follows START."""
    builder = StateGraph(schema)
    for name, node in nodes.items():
        builder.add_node(name, node)
    for edge in edges.split() if edges else [f">{name}" for name in nodes]:
        source, target = edge.split(">")
        builder.add_edge(source or START, target)
    return builder


def saving(builder):
    return builder.compile(checkpointer=InMemorySaver())


def idle(state):
    return {}


def adds(item):
    return lambda state: {"items": [item]}


def review(state):
    return {"answer": interrupt("Refund?")}
