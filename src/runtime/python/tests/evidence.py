"""Small graphs, each named for what its trace must show."""

import asyncio
import operator
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from typing import Annotated, Literal, TypedDict

from langgraph.cache.memory import InMemoryCache
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import CachePolicy, interrupt
from pydantic import BaseModel, Field

THREAD = {"configurable": {"thread_id": "1"}}


class Loose(TypedDict):
    value: object
    log: Annotated[list[str], operator.add]


class Order(BaseModel):
    items: list[str] = Field(description="What was ordered")
    size: Literal["S", "L"] | None = None


@dataclass
class Point:
    x: int
    tags: list[str] = field(default_factory=list)


class Colour(Enum):
    RED = 1


def parallel(name, nodes, schema=Loose, **options):
    builder = StateGraph(schema)
    for node, function in nodes.items():
        builder.add_node(node, function, cache_policy=CachePolicy()).add_edge(START, node)
    return builder.compile(name=name, **options)


circle = []
circle.append(circle)
values = [Point(1), Order(items=[]), (1, True), {1: "a"}, {2}, {"$": 1}, Colour.RED]
values += [date(2030, 1, 2), 2**60, float("inf"), b"ab", len, circle]
parallel("values", {"a": lambda _: {"value": values}}).invoke({})

grow = {"a": lambda state: {"value": state["value"].replace("|", "|🥢")}}
parallel("text", grow).invoke({"value": "🥟" * 70 + "|🍵"})


async def reads(state):
    return {}


async def appends(state):
    state.items.append("gift")
    return {}


siblings = {"a": reads, "b": appends, "c": reads}
asyncio.run(parallel("mutation", siblings, Order).ainvoke(Order(items=["tea"])))

cached = parallel("cache", {"a": lambda _: {"log": ["a"]}}, cache=InMemoryCache())
cached.invoke({})
cached.invoke({})

asks = {"a": lambda _: {"value": interrupt("?")}}
for _ in parallel("abandoned", asks, checkpointer=InMemorySaver()).stream({}, THREAD):
    break

inner = parallel("inner", asks)
outer = parallel("outer", {"inner": inner}, checkpointer=InMemorySaver())
list(outer.stream({}, THREAD, subgraphs=True))

parallel("keyword", {"a": lambda _: {}}).invoke({}, recursion_limit=5)
