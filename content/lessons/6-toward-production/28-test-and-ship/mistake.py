from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command, interrupt


class State(TypedDict, total=False):
    order_id: str
    confirmed: bool
    reply: str


def confirm(state: State) -> State:
    answer = interrupt(f"Refund {state['order_id']}?")
    return {"confirmed": answer is True}


def write_reply(state: State) -> State:
    agreed = state["confirmed"]
    return {"reply": "Refund agreed." if agreed else "No refund."}


# Stands in for the database, which outlives a release.
checkpointer = InMemorySaver()


def release(name: str) -> CompiledStateGraph:
    builder = StateGraph(State)
    builder.add_node(name, confirm)
    builder.add_node("write_reply", write_reply)
    builder.add_edge(START, name)
    builder.add_edge(name, "write_reply")
    builder.add_edge("write_reply", END)
    return builder.compile(checkpointer=checkpointer)


config = {"configurable": {"thread_id": "ada:A123"}}

# region releases
monday = release("confirm")
monday.invoke({"order_id": "A123"}, config)

tuesday = release("ask_customer")
print(tuesday.invoke(Command(resume=True), config))
# endregion

print("next on Monday's graph:", monday.get_state(config).next)
print("next on Tuesday's graph:", tuesday.get_state(config).next)
