from typing import Literal, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict, total=False):
    name: str
    draft: str
    sent: str | None


def write(state: State) -> State:
    return {"draft": f"Hello, {state['name']}", "sent": None}


def review(state: State) -> Command[Literal["review", "send", "__end__"]]:
    match interrupt({"draft": state["draft"]}):
        case {"action": "approve"}:
            return Command(goto="send")
        case {"action": "reject"}:
            return Command(goto=END)
        case {"action": "edit", "text": str(text)} if text:
            return Command(update={"draft": text}, goto="review")
        case _:
            return Command(goto="review")


builder = StateGraph(State)
builder.add_node("write", write)
builder.add_node("review", review)
builder.add_node("send", lambda state: {"sent": state["draft"]})
builder.add_edge(START, "write")
builder.add_edge("write", "review")
builder.add_edge("send", END)
graph = builder.compile(checkpointer=InMemorySaver())

config = {"configurable": {"thread_id": "mail-1"}}
graph.invoke({"name": "Ada"}, config)
edit = {"action": "edit", "text": "Dear Ada"}
for answer in (edit, {"action": "approve"}):
    mail = graph.invoke(Command(resume=answer), config)
    print("draft:", mail["draft"], "| sent:", mail["sent"])
