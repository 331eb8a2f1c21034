from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command

ALLOWANCE_KG = 23
FEE_PER_KG = 10


class BagState(TypedDict, total=False):
    bags: list[int]
    total_kg: int


def weigh(state: BagState) -> BagState:
    return {"total_kg": sum(state["bags"])}


def decide(state: BagState) -> Command:
    total_kg = state["total_kg"]
    return Command(
        graph=Command.PARENT,
        goto="pay_fee" if total_kg > ALLOWANCE_KG else "board",
        update={"total_kg": total_kg},
    )


bag_builder = StateGraph(BagState)
bag_builder.add_node("weigh", weigh)
bag_builder.add_node("decide", decide)
bag_builder.add_edge(START, "weigh")
bag_builder.add_edge("weigh", "decide")
bag_drop = bag_builder.compile()


# "pass" is a keyword, so it cannot be declared in a class.
TripState = TypedDict(
    "TripState",
    {"bags": list[int], "total_kg": int, "fee": int, "pass": str},
    total=False,
)


def pay_fee(state: TripState) -> TripState:
    excess = state.get("total_kg", 0) - ALLOWANCE_KG
    return {"fee": excess * FEE_PER_KG}


def board(state: TripState) -> TripState:
    total_kg, fee = state.get("total_kg", 0), state.get("fee", 0)
    return {"pass": f"{total_kg} kg, paid {fee}"}


builder = StateGraph(TripState)
builder.add_node("bag_drop", bag_drop, destinations=("pay_fee", "board"))
builder.add_node("pay_fee", pay_fee)
builder.add_node("board", board)
builder.add_edge(START, "bag_drop")
builder.add_edge("pay_fee", "board")
graph = builder.compile()

print(graph.invoke({"bags": [20, 8], "total_kg": 0, "fee": 0}))
