from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph

# region state
Outcome = Literal["found", "missing", "error"]


class State(TypedDict, total=False):
    user_id: str
    order_id: str
    outcome: Outcome
    status: str
    answer: str
    # endregion


# A fictional order service, which times out on B456.
ORDERS = {
    "A123": {"owner": "u1", "status": "shipped"},
    "B456": {"owner": "u1", "status": "packed"},
}


def fetch_order(order_id: str) -> dict[str, str] | None:
    if order_id == "B456":
        raise TimeoutError("timed out")
    return ORDERS.get(order_id)


# region lookup
def lookup_order(state: State) -> State:
    try:
        order = fetch_order(state["order_id"])
    except TimeoutError:
        return {"outcome": "error"}
    if order is None:
        return {"outcome": "missing"}
    # region owner
    if order["owner"] != state["user_id"]:
        return {"outcome": "missing"}
    # endregion
    return {"outcome": "found", "status": order["status"]}
    # endregion


def compose_answer(state: State) -> State:
    return {"answer": f"Order {state['order_id']} is {state['status']}."}


def cannot_answer(state: State) -> State:
    return {"answer": f"No order {state['order_id']}. Check the number."}


def report_outage(state: State) -> State:
    return {"answer": f"Cannot check {state['order_id']} now. Try later."}


# region graph
def route_after_lookup(state: State) -> Outcome:
    return state["outcome"]


builder = StateGraph(State)
builder.add_node("lookup_order", lookup_order)
builder.add_node("compose_answer", compose_answer)
builder.add_node("cannot_answer", cannot_answer)
builder.add_node("report_outage", report_outage)
builder.add_edge(START, "lookup_order")
builder.add_conditional_edges(
    "lookup_order",
    route_after_lookup,
    {
        "found": "compose_answer",
        "missing": "cannot_answer",
        "error": "report_outage",
    },
)
builder.add_edge("compose_answer", END)
builder.add_edge("cannot_answer", END)
builder.add_edge("report_outage", END)
graph = builder.compile()
# endregion

for user_id, order_id in [
    ("u1", "A123"),
    ("u1", "X999"),
    ("u1", "B456"),
    ("u2", "A123"),
]:
    result = graph.invoke({"user_id": user_id, "order_id": order_id})
    print(f"To {user_id}: {result['answer']}")
