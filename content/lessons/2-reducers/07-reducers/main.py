import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


# region state
class State(TypedDict, total=False):
    order_id: str
    status: str
    answer: str
    events: Annotated[list[str], operator.add]
    # endregion


# The shop and the courier are fictional: their replies are fixed.
# region nodes
def lookup_order(state: State) -> State:
    return {"status": "packed", "events": ["found"]}


def ask_courier(state: State) -> State:
    return {"status": "shipped", "events": ["tracked"]}


def compose_answer(state: State) -> State:
    answer = f"Order {state['order_id']} is {state['status']}."
    return {"answer": answer, "events": ["answered"]}
    # endregion


builder = StateGraph(State)
builder.add_node("lookup_order", lookup_order)
builder.add_node("ask_courier", ask_courier)
builder.add_node("compose_answer", compose_answer)
builder.add_edge(START, "lookup_order")
builder.add_edge("lookup_order", "ask_courier")
builder.add_edge("ask_courier", "compose_answer")
builder.add_edge("compose_answer", END)
graph = builder.compile()

result = graph.invoke({"order_id": "A123"})
print(result["answer"])
print(", ".join(result["events"]))
