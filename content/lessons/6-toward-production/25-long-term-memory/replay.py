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


@dataclass
class Context:
    user_id: str


def namespace_of(runtime: Runtime[Context]) -> tuple[str, ...]:
    return ("users", runtime.context.user_id, "preferences")


def remember(state: State, runtime: Runtime[Context]) -> State:
    if said := re.fullmatch(r"Use the (.+)\.", state["message"]):
        value = {"place": said[1]}
        runtime.store.put(namespace_of(runtime), "drop_off", value)
    return {"history": [state["message"]]}


def recall(state: State, runtime: Runtime[Context]) -> State:
    item = runtime.store.get(namespace_of(runtime), "drop_off")
    return {"place": item.value["place"] if item else "front door"}


def reply(state: State) -> State:
    return {"answer": f"Your parcels go to the {state['place']}."}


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

# region replay
context = Context("u1")
monday = {"configurable": {"thread_id": "monday"}}
friday = {"configurable": {"thread_id": "friday"}}

graph.invoke({"message": "Use the garage."}, monday, context=context)
graph.invoke({"message": "Use the shed."}, friday, context=context)

for saved in graph.get_state_history(monday):
    if "recall" in saved.next:
        print(graph.invoke(None, saved.config, context=context))
        break
# endregion
