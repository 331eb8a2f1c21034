from typing import Literal, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_stream_writer
from langgraph.graph import END, START, StateGraph
from langgraph.types import interrupt


class State(TypedDict, total=False):
    item: str
    amount: int
    bank_account: str
    approved: bool
    paid: int


# Stands in for an email: it writes to the custom stream.
def email_manager(item: str) -> None:
    get_stream_writer()(f"Please review: {item}")


def review(state: State) -> State:
    # TODO: this email must go out once, before the pause.
    email_manager(state["item"])
    # TODO: ask the manager instead of assuming a yes.
    return {"approved": True}


def pay(state: State) -> State:
    return {"paid": state["amount"]}


# A fictional rule: up to 100 needs no approval.
def route_claim(state: State) -> Literal["large", "small"]:
    return "large" if state["amount"] > 100 else "small"


def route_after_review(state: State) -> Literal["pay", "__end__"]:
    return "pay" if state["approved"] else END


builder = StateGraph(State)
builder.add_node("review", review)
builder.add_node("pay", pay)
builder.add_conditional_edges(
    START, route_claim, {"large": "review", "small": "pay"}
)
builder.add_conditional_edges("review", route_after_review)
builder.add_edge("pay", END)
graph = builder.compile(checkpointer=InMemorySaver())

claim = {"item": "desk", "amount": 240, "bank_account": "0000-1111"}
config = {"configurable": {"thread_id": "claim-1"}}
result = graph.invoke({**claim, "paid": 0}, config)
print("paid:", result["paid"])
for pause in result.get("__interrupt__", []):
    print("asks:", pause.value)
