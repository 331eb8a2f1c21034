from dataclasses import dataclass
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.store.memory import InMemoryStore


class State(TypedDict, total=False):
    message: str
    turns: int
    reply: str


@dataclass
class Context:
    user_id: str


def greet(state: State, runtime: Runtime[Context]) -> State:
    message, store = state["message"], runtime.store
    namespace = ("users", runtime.context.user_id)

    if message.startswith("Call me "):
        name = message.removeprefix("Call me ")
        store.put(namespace, "nickname", {"name": name})
    if message == "Forget me":
        store.delete(namespace, "nickname")

    item = store.get(namespace, "nickname")
    name = item.value["name"] if item else "stranger"
    return {"reply": f"Hi, {name}", "turns": state.get("turns", 0) + 1}


builder = StateGraph(State, context_schema=Context)
builder.add_node("greet", greet)
builder.add_edge(START, "greet")
graph = builder.compile(checkpointer=InMemorySaver(), store=InMemoryStore())


def say(message: str, thread_id: str) -> State:
    config = {"configurable": {"thread_id": thread_id}}
    context = Context(user_id="demo")
    return graph.invoke({"message": message}, config, context=context)


say("Call me Ada", "monday")
print(say("Hello", "friday"))
