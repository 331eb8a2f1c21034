import operator
from typing import Annotated, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    done: Annotated[list[str], operator.add]


builder = StateGraph(State)
builder.add_node("plan", lambda _: {"done": ["plan"]})
builder.add_node("flight", lambda _: {"done": ["flight"]})
builder.add_node("hotel", lambda _: {"done": ["hotel"]})
builder.add_edge(START, "plan")
builder.add_edge("plan", "flight")
builder.add_edge("plan", "hotel")
graph = builder.compile(checkpointer=InMemorySaver())

config = {"configurable": {"thread_id": "trip-1"}}
graph.invoke({}, config)

# Newest first.
for saved in graph.get_state_history(config):
    print(f"step {saved.metadata['step']}:", saved.values["done"])
