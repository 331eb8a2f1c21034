import asyncio
from typing import TypedDict

from langgraph.config import get_stream_writer
from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    photos: list[str]
    thumbnails: list[str]
    summary: str


# Stands in for slow work on one photo.
async def shrink(photo: str) -> str:
    await asyncio.sleep(0.05)
    return f"small-{photo}"


async def resize(state: State) -> State:
    writer = get_stream_writer()
    thumbnails: list[str] = []
    for photo in state["photos"]:
        thumbnails.append(await shrink(photo))
        writer({"done": len(thumbnails), "total": len(state["photos"])})
    return {"thumbnails": thumbnails}


def publish(state: State) -> State:
    return {"summary": f"Published {len(state['thumbnails'])} photos."}


builder = StateGraph(State)
builder.add_node("resize", resize)
builder.add_node("publish", publish)
builder.add_edge(START, "resize")
builder.add_edge("resize", "publish")
builder.add_edge("publish", END)
graph = builder.compile()


async def main() -> None:
    album: State = {"photos": ["beach.jpg", "cat.jpg", "hill.jpg"]}
    async for mode, chunk in graph.astream(
        album, stream_mode=["custom", "updates"]
    ):
        if mode == "custom":
            print(f"{chunk['done']}/{chunk['total']}")
        else:
            for node in chunk:
                print(f"{node} finished")


asyncio.run(main())
