from dataclasses import dataclass
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.store.memory import InMemoryStore


class State(TypedDict, total=False):
    add: list[str]
    remove: list[str]
    avoid: list[str]


@dataclass
class Context:
    user_id: str


def update_list(state: State, runtime: Runtime[Context]) -> State:
    # TODO: keep the list in the store, under this run's user.
    foods = {*state.get("avoid", []), *state["add"]}
    return {"avoid": sorted(foods - set(state["remove"]))}


builder = StateGraph(State, context_schema=Context)
builder.add_node("update_list", update_list)
builder.add_edge(START, "update_list")
builder.add_edge("update_list", END)
# TODO: give the graph a store.
graph = builder.compile(checkpointer=InMemorySaver())

for thread_id, food in [("lunch", "peanuts"), ("dinner", "celery")]:
    result = graph.invoke(
        {"add": [food], "remove": []},
        {"configurable": {"thread_id": thread_id}},
        context=Context("u1"),
    )
    print(thread_id, result["avoid"])
