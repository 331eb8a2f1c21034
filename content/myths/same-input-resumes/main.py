import operator
from typing import Annotated, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt


class State(TypedDict, total=False):
    topic: str
    # Starts at 0, and each write is added to it.
    searches: Annotated[int, operator.add]
    decision: str


builder = StateGraph(State)
builder.add_node("search", lambda _: {"searches": 1})
builder.add_node("review", lambda _: {"decision": interrupt("Publish?")})
builder.add_edge(START, "search")
builder.add_edge("search", "review")
graph = builder.compile(checkpointer=InMemorySaver())

config = {"configurable": {"thread_id": "report-1"}}
for call in ["first", "second"]:
    searches = graph.invoke({"topic": "tides"}, config)["searches"]
    waiting = graph.get_state(config).next
    print(f"{call} call:", {"searches": searches, "next": waiting})
