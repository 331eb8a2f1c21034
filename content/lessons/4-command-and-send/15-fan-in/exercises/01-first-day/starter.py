import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    drives: bool
    done: Annotated[list[str], operator.add]


def choose_jobs(state: State) -> list[str]:
    jobs = ["create_account", "order_laptop"]
    return [*jobs, "book_parking"] if state["drives"] else jobs


def welcome(state: State) -> State:
    print("Welcome! Done so far:", ", ".join(state["done"]))
    return {}


builder = StateGraph(State)
builder.add_node("create_account", lambda state: {"done": ["account"]})
builder.add_node("order_laptop", lambda state: {"done": ["order"]})
builder.add_node("receive_laptop", lambda state: {"done": ["laptop"]})
builder.add_node("set_up_laptop", lambda state: {"done": ["setup"]})
builder.add_node("book_parking", lambda state: {"done": ["parking"]})
builder.add_node("welcome", welcome)
builder.add_conditional_edges(
    START, choose_jobs, ["create_account", "order_laptop", "book_parking"]
)
builder.add_edge("order_laptop", "receive_laptop")
# TODO: set up once, when the account and the laptop are both there.
builder.add_edge("create_account", "set_up_laptop")
builder.add_edge("receive_laptop", "set_up_laptop")
# TODO: welcome once, last of all, with or without parking.
builder.add_edge("set_up_laptop", "welcome")
builder.add_edge("book_parking", "welcome")
builder.add_edge("welcome", END)
graph = builder.compile()

graph.invoke({"drives": True})
