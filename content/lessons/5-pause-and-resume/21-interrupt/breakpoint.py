from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    topic: str
    draft: str
    final_report: str


def write_draft(state: State) -> State:
    return {"draft": f"Report on {state['topic']}"}


def publish(state: State) -> State:
    return {"final_report": state["draft"]}


builder = StateGraph(State)
builder.add_node("write_draft", write_draft)
builder.add_node("publish", publish)
builder.add_edge(START, "write_draft")
builder.add_edge("write_draft", "publish")
builder.add_edge("publish", END)

# region compile
graph = builder.compile(
    checkpointer=InMemorySaver(),
    interrupt_before=["publish"],
)
# endregion

task = {"configurable": {"thread_id": "task-001"}}
graph.invoke({"topic": "tides"}, task)
print("next:", graph.get_state(task).next)
