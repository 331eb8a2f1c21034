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
    namespace = ("users", runtime.context.user_id, "avoid")
    for food in state["add"]:
        runtime.store.put(namespace, food, {"food": food})
    for food in state["remove"]:
        runtime.store.delete(namespace, food)
    items = runtime.store.search(namespace, limit=50)
    return {"avoid": [item.key for item in items]}


builder = StateGraph(State, context_schema=Context)
builder.add_node("update_list", update_list)
builder.add_edge(START, "update_list")
builder.add_edge("update_list", END)
graph = builder.compile(checkpointer=InMemorySaver(), store=InMemoryStore())

for thread_id, food in [("lunch", "peanuts"), ("dinner", "celery")]:
    result = graph.invoke(
        {"add": [food], "remove": []},
        {"configurable": {"thread_id": thread_id}},
        context=Context("u1"),
    )
    print(thread_id, result["avoid"])
