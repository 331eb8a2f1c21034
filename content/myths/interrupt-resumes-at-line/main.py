from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict, total=False):
    decision: str


def review(state: State) -> State:
    print("emailing the manager")
    decision = interrupt("Refund order A123?")
    print("the manager said", decision)
    return {"decision": decision}


builder = StateGraph(State)
builder.add_node("review", review)
builder.add_edge(START, "review")
graph = builder.compile(checkpointer=InMemorySaver())

config = {"configurable": {"thread_id": "A123"}}
graph.invoke({}, config)
print("-- resuming --")
graph.invoke(Command(resume="yes"), config)
