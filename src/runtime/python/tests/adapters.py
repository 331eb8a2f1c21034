"""Leans on each adapter. The browser must print exactly what CPython does."""

import asyncio
import operator
from collections import OrderedDict, namedtuple
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from enum import Enum, StrEnum
from typing import Annotated, Literal, NotRequired, TypedDict
from uuid import UUID

from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.config import get_stream_writer
from langgraph.errors import GraphRecursionError
from langgraph.func import entrypoint, task
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, Send, interrupt
from pydantic import BaseModel, ValidationError


class Order(BaseModel):
    count: int = 0
    log: Annotated[list[str], operator.add] = []


# No adapter: a loop as tutorials print it, streamed, and then cut short by its limit.
class Kettle(TypedDict):
    degrees: int
    log: Annotated[list[str], operator.add]
    boiling: NotRequired[bool]


def heat(state: Kettle) -> dict:
    degrees = state["degrees"] + 40
    return {"degrees": degrees, "boiling": degrees >= 100, "log": [f"水温：{degrees}"]}


def listen(state: Kettle) -> Literal["quiet", "whistle"]:
    return "whistle" if state["boiling"] else "quiet"


stove = StateGraph(Kettle).add_node(heat).add_edge(START, "heat")
kettle = stove.add_conditional_edges("heat", listen, {"quiet": "heat", "whistle": END}).compile()
print(*kettle.stream({"degrees": 20, "log": []}, stream_mode="values"), sep="\n")
try:
    kettle.invoke({"degrees": -200, "log": []}, {"recursion_limit": 3})
except GraphRecursionError:
    print("still cold")


# Threads: Sends, interrupts in parallel, a subgraph's stream, and tasks.
def ask(item: str) -> dict:
    return {"log": [f"{item}: {interrupt(item)}"]}


def tally(state: Order) -> dict:
    get_stream_writer()("tallying")
    return {"count": len(state.log)}


inner = StateGraph(Order).add_node(tally).add_edge(START, "tally").compile()
builder = StateGraph(Order).add_node(ask).add_node("inner", inner).add_edge("ask", "inner")
builder.add_conditional_edges(START, lambda _: [Send("ask", item) for item in ("茶", "milk")])
graph = builder.compile(checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "1"}}
graph.invoke({"count": "0"}, thread)
answers = {pause.id: pause.value * 2 for pause in graph.get_state(thread).interrupts}
for _, chunk in graph.stream(Command(resume=answers), thread, stream_mode="custom", subgraphs=True):
    print(chunk)
print([(snapshot.next, snapshot.values) for snapshot in graph.get_state_history(thread)])
try:
    inner.invoke({"count": "many"})
except ValidationError as error:
    print(error.errors()[0]["msg"])


@task
def square(number: int) -> int:
    return number * number


@entrypoint(checkpointer=InMemorySaver())
def squares(numbers: list[int]) -> list[int]:
    return [future.result() for future in [square(number) for number in numbers]]


print(squares.invoke([1, 2, 3], thread))


# The event loop: nodes that wait for each other, and a loop within a synchronous node.
class Race(TypedDict):
    log: Annotated[list[str], operator.add]


async def main() -> None:
    signal = asyncio.Event()

    async def waits(_: Race) -> dict:
        await signal.wait()
        print("woken")
        return {"log": ["waits"]}

    async def wakes(_: Race) -> dict:
        await asyncio.sleep(0.05)
        print("waking")
        signal.set()
        return {"log": ["wakes"]}

    def blocks(_: Race) -> dict:
        return {"log": [asyncio.run(asyncio.sleep(0, "blocks"))]}

    race = StateGraph(Race)
    for node in (waits, wakes, blocks):
        race.add_node(node).add_edge(START, node.__name__)
    print(await race.compile().ainvoke({"log": []}))


asyncio.run(main())


# Serialisation: the same bytes, the same values back, and the same refusals.
@dataclass
class Point:
    x: int


class Name(str):
    pass


Colour, Size, Pair = Enum("Colour", "RED"), StrEnum("Size", "BIG"), namedtuple("Pair", "a b")
serde = JsonPlusSerializer(allowed_msgpack_modules=[Order, Point, Colour, Size, Pair])
for value in [
    [None, True, -1, 2**63, 0.1, "茶", b"\0", bytearray(b"a"), (1, (2,)), {3}, "\ud800"],
    {1: "a", (2, (3,)): "b", None: "c", 0.5: "d"},
    {Size.BIG: 1},
    {Colour.RED: 1},
    {UUID(int=1): 1},
    {datetime(2020, 1, 2, tzinfo=UTC).date(): 1},
    [Colour.RED, Size.BIG, Pair(1, 2), Point(1), Order(count=1), Name("a"), OrderedDict(a=1)],
    [UUID(int=1), Decimal("1.5"), datetime(2020, 1, 2, tzinfo=UTC)],
    [AIMessage("hi", id="1"), Send("ask", 1)],
    [2**64],
    [object()],
    {frozenset(): 1},
]:
    try:
        stored = serde.dumps_typed(value)
        print(stored[1].hex(), ascii(serde.loads_typed(stored)))
    except TypeError as error:
        print(error)
print("the end")
