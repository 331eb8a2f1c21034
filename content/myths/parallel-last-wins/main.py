import asyncio
from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    parcel: str
    price: int


async def ask_air(state: State) -> State:
    return {"price": 30}


async def ask_rail(state: State) -> State:
    await asyncio.sleep(0.02)
    return {"price": 12}


builder = StateGraph(State)
builder.add_node("ask_air", ask_air)
builder.add_node("ask_rail", ask_rail)
builder.add_edge(START, "ask_air")
builder.add_edge(START, "ask_rail")
graph = builder.compile()

print(asyncio.run(graph.ainvoke({"parcel": "A123"})))
