from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph


class State(TypedDict, total=False):
    packed: bool
    shipped: bool


courier_is_up = False


def ship(state: State) -> State:
    if not courier_is_up:
        raise ConnectionError("The courier is down.")
    return {"shipped": True}


# All that a process does when it starts.
def boot() -> CompiledStateGraph:
    builder = StateGraph(State)
    builder.add_node("pack", lambda _: {"packed": True})
    builder.add_node("ship", ship)
    builder.add_edge(START, "pack")
    builder.add_edge("pack", "ship")
    return builder.compile(checkpointer=InMemorySaver())


def attempt(app: CompiledStateGraph, start: State | None) -> object:
    try:
        return app.invoke(start, {"configurable": {"thread_id": "A123"}})
    except Exception as error:
        return type(error).__name__


graph = boot()
print("first try:", attempt(graph, {}))

courier_is_up = True
print("same process:", attempt(graph, None))
print("after a restart:", attempt(boot(), None))
