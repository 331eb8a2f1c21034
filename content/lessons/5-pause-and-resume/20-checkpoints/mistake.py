import operator
from typing import Annotated, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    order_id: str
    status: str | None
    answer: str
    events: Annotated[list[str], operator.add]


# A fictional shop with a single order.
ORDERS = {"A123": "shipped"}


# region lookup
def lookup_order(state: State) -> State:
    status = ORDERS.get(state["order_id"])
    if status is None:
        return {"events": ["no match"]}
    return {"status": status, "events": ["order found"]}
    # endregion


def compose_answer(state: State) -> State:
    if status := state.get("status"):
        answer = f"Order {state['order_id']} is {status}."
    else:
        answer = "Please check your order number."
    return {"answer": answer, "events": ["answered"]}


builder = StateGraph(State)
builder.add_node("lookup_order", lookup_order)
builder.add_node("compose_answer", compose_answer)
builder.add_edge(START, "lookup_order")
builder.add_edge("lookup_order", "compose_answer")
builder.add_edge("compose_answer", END)
graph = builder.compile(checkpointer=InMemorySaver())

chat = {"configurable": {"thread_id": "chat-1"}}
for order_id in ["A123", "X999"]:
    result = graph.invoke({"order_id": order_id}, chat)
    print(result["answer"])
