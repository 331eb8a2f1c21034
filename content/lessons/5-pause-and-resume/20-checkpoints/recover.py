import asyncio
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    order_id: str
    status: str
    location: str
    answer: str


# Two fictional services. The courier's is down at first.
courier = {"is_up": False}


async def lookup_order(state: State) -> State:
    print("asking the shop")
    return {"status": "shipped"}


async def track_parcel(state: State) -> State:
    print("asking the courier")
    await asyncio.sleep(0.05)
    if not courier["is_up"]:
        raise ConnectionError("The courier is down.")
    return {"location": "at the depot"}


def compose_answer(state: State) -> State:
    news = f"{state['status']}, {state['location']}"
    return {"answer": f"Order {state['order_id']} is {news}."}


builder = StateGraph(State)
builder.add_node("lookup_order", lookup_order)
builder.add_node("track_parcel", track_parcel)
builder.add_node("compose_answer", compose_answer)
builder.add_edge(START, "lookup_order")
builder.add_edge(START, "track_parcel")
builder.add_edge(["lookup_order", "track_parcel"], "compose_answer")
builder.add_edge("compose_answer", END)
graph = builder.compile(checkpointer=InMemorySaver())


# region run
async def main() -> None:
    chat = {"configurable": {"thread_id": "chat-1"}}
    try:
        await graph.ainvoke({"order_id": "A123"}, chat)
    except ConnectionError:
        saved = await graph.aget_state(chat)
        print("failed; still to run:", saved.next)

    courier["is_up"] = True
    result = await graph.ainvoke(None, chat)
    print(result["answer"])
    # endregion


asyncio.run(main())
