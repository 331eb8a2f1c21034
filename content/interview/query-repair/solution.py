from typing import Literal, TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    drafts: list[str]
    attempts: int
    query: str
    error: str | None
    result: str


# Scripted: the input says what the model writes at each attempt.
def write(state: State) -> State:
    drafts, attempts = state["drafts"], state.get("attempts", 0)
    query = drafts[min(attempts, len(drafts) - 1)]
    return {"query": query, "attempts": attempts + 1}


def validate(state: State) -> State:
    if "LIMIT" not in state["query"]:
        return {"error": "Add a LIMIT."}
    return {"error": None}


def route(state: State) -> Literal["execute", "write", "give_up"]:
    if not state.get("error"):
        return "execute"
    return "write" if state["attempts"] < 3 else "give_up"


def execute(state: State) -> State:
    return {"result": f"ran {state['query']}"}


def give_up(state: State) -> State:
    return {"result": f"gave up: {state['error']}"}


builder = StateGraph(State)
builder.add_node("write", write)
builder.add_node("validate", validate)
builder.add_node("execute", execute)
builder.add_node("give_up", give_up)
builder.add_edge(START, "write")
builder.add_edge("write", "validate")
builder.add_conditional_edges("validate", route)
graph = builder.compile()

drafts = ["SELECT id FROM orders", "SELECT id FROM orders LIMIT 5"]
task = {"drafts": drafts, "attempts": 0, "error": None}
print(graph.invoke(task)["result"])
