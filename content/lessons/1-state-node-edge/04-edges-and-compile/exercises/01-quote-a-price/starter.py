from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    item: str
    quantity: int
    markup: float
    cost: float
    price: float
    quote: str


# TODO: declare what callers may send, and what they get.


# What a fictional shop pays for each item.
COSTS = {"mug": 3, "lamp": 20}


def look_up_cost(state: State) -> State:
    return {"cost": COSTS.get(state["item"], 0) * state["quantity"]}


def add_markup(state: State) -> State:
    return {"price": state.get("cost", 0) * state.get("markup", 2)}


def write_quote(state: State) -> State:
    order = f"{state['quantity']} x {state['item']}"
    return {"quote": f"{order}: ${state.get('price', 0)}"}


builder = StateGraph(State)
builder.add_node("look_up_cost", look_up_cost)
builder.add_node("add_markup", add_markup)
builder.add_node("write_quote", write_quote)
# TODO: this compiles, but every quote is for $0.
builder.add_edge(START, "add_markup")
builder.add_edge("add_markup", "look_up_cost")
builder.add_edge("look_up_cost", "write_quote")
builder.add_edge("write_quote", END)
graph = builder.compile()

print(graph.invoke({"item": "mug", "quantity": 4}))
