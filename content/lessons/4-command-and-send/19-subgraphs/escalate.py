from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class RefundState(TypedDict, total=False):
    price: int
    amount: int
    status: str


class SupportState(RefundState, total=False):
    reply: str


# region child
def assess(state: RefundState) -> RefundState:
    price = state["price"]
    return {"amount": price - price // 10, "status": "assessed"}


def settle(state: RefundState) -> RefundState | Command:
    if state["amount"] <= 100:
        return {"status": "paid"}
    return Command(
        graph=Command.PARENT,
        goto="manager",
        update={"amount": state["amount"]},
    )
    # endregion


refund_builder = StateGraph(RefundState)
refund_builder.add_node("assess", assess)
refund_builder.add_node("settle", settle)
refund_builder.add_edge(START, "assess")
refund_builder.add_edge("assess", "settle")
refund = refund_builder.compile()


# region parent
def manager(state: SupportState) -> SupportState:
    return {"reply": f"A manager will review {state['amount']}."}


builder = StateGraph(SupportState)
builder.add_node("refund", refund, destinations=("manager",))
builder.add_node("manager", manager)
builder.add_edge(START, "refund")
graph = builder.compile()
# endregion

for price in [500, 80]:
    print(graph.invoke({"price": price}))
