import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph


# region state
class State(TypedDict, total=False):
    order_id: str
    found: bool
    status: str
    answer: str
    events: Annotated[list[str], operator.add]
    # endregion


# region lookup
# A fictional shop with a single order.
ORDERS = {"A123": "shipped"}


def lookup_order(state: State) -> State:
    status = ORDERS.get(state["order_id"])
    if status is None:
        return {"found": False, "events": ["no match"]}
    return {
        "found": True,
        "status": status,
        "events": ["order found"],
    }
    # endregion


# region answers
def compose_answer(state: State) -> State:
    answer = f"Order {state['order_id']} is {state['status']}."
    return {"answer": answer, "events": ["answered"]}


def cannot_answer(state: State) -> State:
    answer = f"No order {state['order_id']}. Check the number."
    return {"answer": answer, "events": ["asked to check"]}
    # endregion


# region graph
def route_after_lookup(state: State) -> Literal["found", "missing"]:
    return "found" if state["found"] else "missing"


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
# endregion

# region run
for order_id in ["A123", "X999"]:
    result = graph.invoke({"order_id": order_id})
    print(result["answer"])
# endregion
