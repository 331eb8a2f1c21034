import asyncio
import operator
from collections.abc import Awaitable, Callable
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    hits: Annotated[list[str], operator.add]


Node = Callable[[State], Awaitable[State]]


def search(source: str, seconds: float) -> Node:
    async def node(state: State) -> State:
        await asyncio.sleep(seconds)
        print("finished:", source)
        return {"hits": [source]}

    return node


builder = StateGraph(State)
builder.add_node("web", search("web", 0))
builder.add_node("archive", search("archive", 0.1))
builder.add_edge(START, "web")
builder.add_edge(START, "archive")
graph = builder.compile()

print("merged:", asyncio.run(graph.ainvoke({}))["hits"])
