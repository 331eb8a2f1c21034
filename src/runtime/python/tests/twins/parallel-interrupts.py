import asyncio
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_config
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt


class Lease(TypedDict):
    landlord: str
    tenant: str


async def signature(turns: int) -> str:
    await asyncio.sleep(turns * 0.002)
    return interrupt(f"{get_config()['metadata']['langgraph_node']}?")


async def ask_landlord(_: Lease):
    return {"landlord": await signature(4)}


async def ask_tenant(_: Lease):
    return {"tenant": await signature(1)}


graph = (
    StateGraph(Lease)
    .add_node(ask_landlord)
    .add_node(ask_tenant)
    .add_edge(START, "ask_landlord")
    .add_edge(START, "ask_tenant")
    .compile(checkpointer=InMemorySaver())
)


async def main():
    config = {"configurable": {"thread_id": "flat-4"}}
    paused = await graph.ainvoke({}, config)
    answers = {each.id: f"{each.value} yes" for each in paused["__interrupt__"]}
    print(await graph.ainvoke(Command(resume=answers), config))


asyncio.run(main())
