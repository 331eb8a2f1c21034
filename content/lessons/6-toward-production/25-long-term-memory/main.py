import operator
import re
from dataclasses import dataclass
from typing import Annotated, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.store.memory import InMemoryStore


class State(TypedDict, total=False):
    message: str
    place: str
    history: Annotated[list[str], operator.add]
    answer: str


# region context
@dataclass
class Context:
    user_id: str


# region namespace
def namespace_of(runtime: Runtime[Context]) -> tuple[str, ...]:
    return ("users", runtime.context.user_id, "preferences")
    # endregion
    # endregion


# region nodes
def remember(state: State, runtime: Runtime[Context]) -> State:
    if said := re.fullmatch(r"Use the (.+)\.", state["message"]):
        value = {"place": said[1]}
        runtime.store.put(namespace_of(runtime), "drop_off", value)
    return {"history": [state["message"]]}


def recall(state: State, runtime: Runtime[Context]) -> State:
    item = runtime.store.get(namespace_of(runtime), "drop_off")
    return {"place": item.value["place"] if item else "front door"}
    # endregion


def reply(state: State) -> State:
    return {"answer": f"Your parcels go to the {state['place']}."}


# region graph
store = InMemoryStore()

builder = StateGraph(State, context_schema=Context)
builder.add_node("remember", remember)
builder.add_node("recall", recall)
builder.add_node("reply", reply)
builder.add_edge(START, "remember")
builder.add_edge("remember", "recall")
builder.add_edge("recall", "reply")
builder.add_edge("reply", END)
graph = builder.compile(checkpointer=InMemorySaver(), store=store)
# endregion


# region chat
def chat(user_id: str, thread_id: str, message: str) -> None:
    result = graph.invoke(
        {"message": message},
        {"configurable": {"thread_id": thread_id}},
        context=Context(user_id),
    )
    print(f"To {user_id}: {result['answer']}")


chat("u1", "monday", "Use the garage.")
chat("u1", "friday", "Where will it go?")
chat("u2", "saturday", "Where will it go?")
# endregion

# region search
for item in store.search(("users",)):
    print("/".join(item.namespace), item.key, item.value)
# endregion
