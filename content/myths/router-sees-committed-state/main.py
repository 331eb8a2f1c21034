import asyncio
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    in_stock: bool
    paid: bool


async def check_stock(state: State) -> State:
    # Lets check_payment finish first.
    await asyncio.sleep(0.02)
    return {"in_stock": True}


async def check_payment(state: State) -> State:
    return {"paid": True}


def route(state: State) -> str:
    print("the router sees", state)
    return "ship" if state["in_stock"] and state["paid"] else END


builder = StateGraph(State)
builder.add_node("check_stock", check_stock)
builder.add_node("check_payment", check_payment)
builder.add_node("ship", lambda _: {})
builder.add_edge(START, "check_stock")
builder.add_edge(START, "check_payment")
builder.add_conditional_edges("check_stock", route, ["ship", END])
graph = builder.compile()

order = {"in_stock": False, "paid": False}
print("the result is", asyncio.run(graph.ainvoke(order)))
