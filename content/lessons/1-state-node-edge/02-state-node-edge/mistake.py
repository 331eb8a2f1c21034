from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    order_id: str
    found: bool
    status: str
    answer: str


# A fictional shop with a single order.
ORDERS = {"A123": "shipped"}


def lookup_order(state: State) -> State:
    status = ORDERS.get(state["order_id"])
    if status is None:
        return {"found": False}
    return {"found": True, "status": status}


def compose_answer(state: State) -> State:
    return {"answer": f"Order {state['order_id']} is {state['status']}."}


# region graph
builder = StateGraph(State)
builder.add_node("lookup_order", lookup_order)
builder.add_node("compose_answer", compose_answer)
builder.add_edge(START, "lookup_order")
builder.add_edge("lookup_order", "compose_answer")  # always
builder.add_edge("compose_answer", END)
graph = builder.compile()
# endregion

result = graph.invoke({"order_id": "X999"})
print(result["answer"])
