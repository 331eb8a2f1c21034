import asyncio
from typing import Literal, TypedDict

from langgraph.errors import NodeError
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, RetryPolicy


class State(TypedDict, total=False):
    order_id: str
    outcome: Literal["paid", "unknown"]
    reason: str
    payments: int


# A fictional bank. It pays once for each key, or on every
# request that has none. Today its replies never arrive.
ledger: list[tuple[str, str | None]] = []


async def refund(order_id: str, key: str | None = None) -> None:
    if key is None or (order_id, key) not in ledger:
        ledger.append((order_id, key))
    await asyncio.Event().wait()


# region pay
async def pay_refund(state: State) -> State:
    await refund(state["order_id"])
    return {"outcome": "paid"}
    # endregion


def give_up(state: State, error: NodeError) -> Command[str]:
    update = {"outcome": "unknown", "reason": type(error.error).__name__}
    return Command(update=update, goto="read_ledger")


def read_ledger(state: State) -> State:
    paid = [order_id for order_id, _ in ledger]
    return {"payments": paid.count(state["order_id"])}


builder = StateGraph(State)
# region options
builder.add_node(
    "pay_refund",
    pay_refund,
    timeout=0.05,
    retry_policy=RetryPolicy(
        max_attempts=3, initial_interval=0.005, jitter=False
    ),
    error_handler=give_up,
    destinations=("read_ledger",),
)
# endregion
builder.add_node("read_ledger", read_ledger)
builder.add_edge(START, "pay_refund")
builder.add_edge("pay_refund", END)
builder.add_edge("read_ledger", END)
graph = builder.compile()

print(asyncio.run(graph.ainvoke({"order_id": "A123"})))
