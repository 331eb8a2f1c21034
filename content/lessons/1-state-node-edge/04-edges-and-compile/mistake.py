from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    task: str
    todo: list[str]
    result: str


# Scripted: a real planner would ask a model.
def plan(state: State) -> State:
    task = state["task"]
    return {"todo": [f"test {task}", f"ship {task}"]}


def execute(state: State) -> State:
    done = ", ".join(state["todo"]) or "nothing"
    return {"result": f"Done: {done}."}


# region graph
builder = StateGraph(State)
builder.add_node("plan", plan)
builder.add_node("execute", execute)
builder.add_edge(START, "plan")
builder.add_edge("plan", "exceute")
builder.add_edge("execute", END)
graph = builder.compile()
# endregion

print(graph.invoke({"task": "v2"}))
