from typing import TypedDict

from langgraph.graph import END, START, StateGraph


# region schemas
class State(TypedDict, total=False):
    task: str
    todo: list[str]
    result: str


class JobInput(TypedDict):
    task: str


class JobOutput(TypedDict):
    result: str
    # endregion


# Scripted: a real planner would ask a model.
def plan(state: State) -> State:
    task = state["task"]
    return {"todo": [f"test {task}", f"ship {task}"]}


def execute(state: State) -> State:
    done = ", ".join(state["todo"]) or "nothing"
    return {"result": f"Done: {done}."}


# region builder
builder = StateGraph(
    State,
    input_schema=JobInput,
    output_schema=JobOutput,
)
# endregion

# region graph
PLAN = "plan"
EXECUTE = "execute"

builder.add_node(PLAN, plan)
builder.add_node(EXECUTE, execute)
builder.add_edge(START, PLAN)
builder.add_edge(PLAN, EXECUTE)
builder.add_edge(EXECUTE, END)
graph = builder.compile()
# endregion

print(graph.invoke({"task": "v2"}))

# region pushy
request = {"task": "v3", "todo": ["skip the tests"]}
print(graph.invoke(request))
# endregion
