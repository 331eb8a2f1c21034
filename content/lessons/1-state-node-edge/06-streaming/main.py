from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph

Outcome = Literal["found", "missing"]


class State(TypedDict, total=False):
    order_id: str
    outcome: Outcome
    status: str
    answer: str


# A fictional shop with a single order.
ORDERS = {"A123": "shipped"}


def lookup_order(state: State) -> State:
    status = ORDERS.get(state["order_id"])
    if status is None:
        return {"outcome": "missing"}
    return {"outcome": "found", "status": status}


def compose_answer(state: State) -> State:
    return {"answer": f"Order {state['order_id']} is {state['status']}."}


def cannot_answer(state: State) -> State:
    return {"answer": f"No order {state['order_id']}. Check the number."}


def route_after_lookup(state: State) -> Outcome:
    return state["outcome"]


builder = StateGraph(State)
builder.add_node("lookup_order", lookup_order)
builder.add_node("compose_answer", compose_answer)
builder.add_node("cannot_answer", cannot_answer)
builder.add_edge(START, "lookup_order")
builder.add_conditional_edges(
    "lookup_order",
    route_after_lookup,
    {"found": "compose_answer", "missing": "cannot_answer"},
)
builder.add_edge("compose_answer", END)
builder.add_edge("cannot_answer", END)
graph = builder.compile()

request: State = {"order_id": "A123"}

print("updates:")
# region updates
for chunk in graph.stream(request):
    print(chunk)
# endregion

print("values:")
# region values
for chunk in graph.stream(request, stream_mode="values"):
    print(chunk)
# endregion
