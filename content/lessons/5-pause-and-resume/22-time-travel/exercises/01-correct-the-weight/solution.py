import operator
from typing import Annotated, Literal, TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    item: str
    abroad: bool
    kg: int
    fee: int
    log: Annotated[list[str], operator.add]


# A fictional post office, whose scale is stuck at 9 kg.
def weigh(state: State) -> State:
    return {"kg": 9, "log": ["weighed"]}


def price(state: State) -> State:
    return {"fee": state["kg"] * 4, "log": ["priced"]}


def customs(state: State) -> State:
    return {"fee": state["fee"] + 5, "log": ["declared"]}


def route_after_price(state: State) -> Literal["customs", "__end__"]:
    return "customs" if state["abroad"] else END


builder = StateGraph(State)
builder.add_node("weigh", weigh)
builder.add_node("price", price)
builder.add_node("customs", customs)
builder.add_edge(START, "weigh")
builder.add_edge("weigh", "price")
builder.add_conditional_edges("price", route_after_price)
builder.add_edge("customs", END)
graph = builder.compile(checkpointer=InMemorySaver())


def thread(parcel: str) -> RunnableConfig:
    return {"configurable": {"thread_id": parcel}}


def correct_weight(parcel: str, kg: int) -> State:
    for saved in graph.get_state_history(thread(parcel)):
        if "price" in saved.next:
            fork = graph.update_state(saved.config, {"kg": kg})
            return graph.invoke(None, fork)
    raise ValueError(f"{parcel} was never priced.")


graph.invoke({"item": "book", "abroad": False}, thread("parcel-1"))
graph.invoke({"item": "lamp", "abroad": True}, thread("parcel-2"))

print(correct_weight("parcel-1", 1))
print(correct_weight("parcel-2", 3))
print(correct_weight("parcel-2", 2))
