from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph

Quantities = dict[str, int]


def add_up(current: Quantities, update: Quantities) -> Quantities:
    # TODO: add the quantities, and drop an item when none is left.
    return {**current, **update}


class State(TypedDict, total=False):
    changes: Quantities
    cart: Annotated[Quantities, add_up]


def apply_changes(state: State) -> State:
    return {"cart": state["changes"]}


def add_gift(state: State) -> State:
    return {"cart": {"cup": 1}}


# A fictional offer: a free cup with five teas or more.
def after_changes(state: State) -> str:
    return "add_gift" if state["cart"].get("tea", 0) >= 5 else END


builder = StateGraph(State)
builder.add_node("apply_changes", apply_changes)
builder.add_node("add_gift", add_gift)
builder.add_edge(START, "apply_changes")
builder.add_conditional_edges(
    "apply_changes", after_changes, ["add_gift", END]
)
builder.add_edge("add_gift", END)
graph = builder.compile()

result = graph.invoke(
    {"cart": {"tea": 2, "jam": 1}, "changes": {"tea": 1, "jam": -1}}
)
print(result["cart"])
