from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph

Outcome = Literal["paid", "declined", "unknown"]


class State(TypedDict, total=False):
    card: str
    amount: int
    outcome: Outcome
    message: str
    on_hold: bool


# A fictional bank. It approves up to 100, and times out
# on any card whose number starts with 9.
def ask_bank(card: str, amount: int) -> bool:
    if card.startswith("9"):
        raise TimeoutError("timed out")
    return amount <= 100


def charge_card(state: State) -> State:
    try:
        approved = ask_bank(state["card"], state["amount"])
    except TimeoutError:
        # TODO: silence from the bank is not a refusal.
        return {"outcome": "declined"}
    return {"outcome": "paid" if approved else "declined"}


def ship_order(state: State) -> State:
    return {"message": "On its way."}


def ask_again(state: State) -> State:
    return {"message": "Try another card."}


def hold_order(state: State) -> State:
    return {"on_hold": True}


def route_after_charge(state: State) -> Outcome:
    # TODO: there are three outcomes.
    return "paid" if state["outcome"] == "paid" else "declined"


builder = StateGraph(State)
builder.add_node("charge_card", charge_card)
builder.add_node("ship_order", ship_order)
builder.add_node("ask_again", ask_again)
builder.add_node("hold_order", hold_order)
builder.add_edge(START, "charge_card")
builder.add_conditional_edges(
    "charge_card",
    route_after_charge,
    {
        "paid": "ship_order",
        "declined": "ask_again",
    },
)
# TODO: this was meant as "in any other case".
builder.add_edge("charge_card", "hold_order")
builder.add_edge("ship_order", END)
builder.add_edge("ask_again", END)
builder.add_edge("hold_order", END)
graph = builder.compile()

print(graph.invoke({"card": "9001", "amount": 40, "on_hold": False}))
