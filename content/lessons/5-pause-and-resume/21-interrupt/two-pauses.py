from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict, total=False):
    draft: str
    facts_ok: bool
    rights_ok: bool


def review_facts(state: State) -> State:
    return {"facts_ok": interrupt("Facts right?")}


def review_rights(state: State) -> State:
    return {"rights_ok": interrupt("Rights cleared?")}


builder = StateGraph(State)
builder.add_node("review_facts", review_facts)
builder.add_node("review_rights", review_rights)
builder.add_edge(START, "review_facts")
builder.add_edge(START, "review_rights")
graph = builder.compile(checkpointer=InMemorySaver())

task = {"configurable": {"thread_id": "task-001"}}
graph.invoke({"draft": "Report on tides"}, task)

# region answer
# Scripted reviewers: yes to the facts, no to the rights.
answers = {
    pause.id: pause.value == "Facts right?"
    for pause in graph.get_state(task).interrupts
}
print(graph.invoke(Command(resume=answers), task))
# endregion
