import operator
from typing import Annotated, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    question: str
    order_id: str
    status: str | None
    answer: str
    events: Annotated[list[str], operator.add]


# A fictional shop with a single order.
ORDERS = {"A123": "shipped"}


# region lookup
def lookup_order(state: State) -> State:
    status = ORDERS.get(state.get("order_id", ""))
    return {"status": status, "events": ["looked up"]}
    # endregion


def compose_answer(state: State) -> State:
    if status := state.get("status"):
        answer = f"Order {state['order_id']} is {status}."
    else:
        answer = "Please check your order number."
    return {"answer": answer, "events": ["answered"]}


# region graph
builder = StateGraph(State)
builder.add_node("lookup_order", lookup_order)
builder.add_node("compose_answer", compose_answer)
builder.add_edge(START, "lookup_order")
builder.add_edge("lookup_order", "compose_answer")
builder.add_edge("compose_answer", END)
graph = builder.compile(checkpointer=InMemorySaver())
# endregion

# region run
chat1 = {"configurable": {"thread_id": "chat-1"}}
chat2 = {"configurable": {"thread_id": "chat-2"}}

first = {"question": "Has it shipped?", "order_id": "A123"}
graph.invoke(first, chat1)
graph.invoke({"question": "Any news?"}, chat1)
graph.invoke({"question": "Any news?"}, chat2)
# endregion

# region read
for chat in [chat1, chat2]:
    saved = graph.get_state(chat)
    print(saved.values["answer"], saved.next)
# endregion
