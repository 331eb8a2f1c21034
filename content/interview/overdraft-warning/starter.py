from typing import Literal, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class State(TypedDict, total=False):
    balance: int
    amount: int
    notice: str


def debit(state: State) -> Command[Literal["warn", "confirm"]]:
    return Command(
        update={"balance": state["balance"] - state["amount"]},
        goto="warn" if state["balance"] < 0 else "confirm",
    )


def warn(state: State) -> State:
    return {"notice": f"Overdrawn: {state['balance']}"}


def confirm(state: State) -> State:
    return {"notice": f"All fine: {state['balance']}"}


builder = StateGraph(State)
builder.add_node("debit", debit)
builder.add_node("warn", warn)
builder.add_node("confirm", confirm)
builder.add_edge(START, "debit")
graph = builder.compile()

print(graph.invoke({"balance": 30, "amount": 50})["notice"])
