from typing import Literal, TypedDict

from langgraph.errors import NodeError
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, RetryPolicy


class State(TypedDict, total=False):
    order_id: str
    outcome: Literal["found", "missing", "error"]
    status: str
    reason: str
    answer: str


class ServiceBusy(Exception):
    pass


# A fictional order service: its replies, call by call.
REPLIES = {
    "A123": ["busy", "busy", "shipped"],
    "B456": ["busy", "busy", "busy", "packed"],
    "C789": ["denied"],
}


def fetch_status(order_id: str) -> str | None:
    replies = REPLIES.get(order_id)
    reply = replies.pop(0) if replies else None
    print(f"  service, {order_id}: {reply or 'no such order'}")
    if reply == "busy":
        raise ServiceBusy("service busy")
    if reply == "denied":
        raise PermissionError("access denied")
    return reply


# region lookup
def lookup_order(state: State) -> State:
    status = fetch_status(state["order_id"])
    if not status:
        return {"outcome": "missing"}
    return {"outcome": "found", "status": status}


retry_policy = RetryPolicy(
    max_attempts=3,
    retry_on=ServiceBusy,
    initial_interval=0.005,
    jitter=False,
)
# endregion


# region handler
def give_up(state: State, error: NodeError) -> Command[str]:
    update = {"outcome": "error", "reason": str(error.error)}
    return Command(update=update, goto="report_outage")
    # endregion


def compose_answer(state: State) -> State:
    return {"answer": f"Order {state['order_id']} is {state['status']}."}


def cannot_answer(state: State) -> State:
    return {"answer": f"No order {state['order_id']}. Check the number."}


def report_outage(state: State) -> State:
    return {"answer": f"Cannot check {state['order_id']} now. Try later."}


def route_after_lookup(state: State) -> str:
    return state["outcome"]


builder = StateGraph(State)
# region options
builder.add_node(
    "lookup_order",
    lookup_order,
    retry_policy=retry_policy,
    error_handler=give_up,
    destinations=("report_outage",),
)
# endregion
builder.add_node("compose_answer", compose_answer)
builder.add_node("cannot_answer", cannot_answer)
builder.add_node("report_outage", report_outage)
builder.add_edge(START, "lookup_order")
builder.add_conditional_edges(
    "lookup_order",
    route_after_lookup,
    {"found": "compose_answer", "missing": "cannot_answer"},
)
builder.add_edge("compose_answer", END)
builder.add_edge("cannot_answer", END)
builder.add_edge("report_outage", END)
graph = builder.compile()

for order_id in ["A123", "B456", "C789", "X999"]:
    print(graph.invoke({"order_id": order_id}).get("answer"))
