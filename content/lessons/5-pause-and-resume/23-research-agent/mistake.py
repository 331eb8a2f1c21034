from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict, total=False):
    draft: str
    final_report: str


# region gate
def review(state: State) -> State:
    decision = interrupt({"draft": state["draft"]})
    if decision == "approve":
        return {"final_report": state["draft"]}
    return {"draft": f"To revise: {decision}"}


def finalize(state: State) -> State:
    return {"final_report": state["draft"]}


builder = StateGraph(State)
builder.add_node("review", review)
builder.add_node("finalize", finalize)
builder.add_edge(START, "review")
builder.add_edge("review", "finalize")
builder.add_edge("finalize", END)
graph = builder.compile(checkpointer=InMemorySaver())
# endregion

config = {"configurable": {"thread_id": "task-001"}}
graph.invoke({"draft": "Report on moon hotels"}, config)
print(graph.invoke(Command(resume="reject"), config))
