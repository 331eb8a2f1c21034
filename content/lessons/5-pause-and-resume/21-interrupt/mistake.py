from typing import Literal, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict, total=False):
    topic: str
    notes: list[str]
    draft: str
    decision: str
    final_report: str


# Scripted: a real agent would search and call a model here.
def write_draft(state: State) -> State:
    notes = ["source A", "source B", "source C"]
    return {"notes": notes, "draft": f"Report on {state['topic']}"}


# region review
def review(state: State) -> State:
    print("email to the editor: please review")
    decision = interrupt({"draft": state["draft"]})
    return {"decision": decision}
    # endregion


def route_after_review(state: State) -> Literal["publish", "__end__"]:
    return "publish" if state["decision"] == "approve" else END


def publish(state: State) -> State:
    return {"final_report": state["draft"]}


builder = StateGraph(State)
builder.add_node("write_draft", write_draft)
builder.add_node("review", review)
builder.add_node("publish", publish)
builder.add_edge(START, "write_draft")
builder.add_edge("write_draft", "review")
builder.add_conditional_edges("review", route_after_review)
builder.add_edge("publish", END)
graph = builder.compile(checkpointer=InMemorySaver())

task = {"configurable": {"thread_id": "task-001"}}
graph.invoke({"topic": "tides"}, task)
graph.invoke(Command(resume="approve"), task)
