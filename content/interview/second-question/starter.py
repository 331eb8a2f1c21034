import operator
from typing import Annotated, Literal, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    question: str
    attempts: int
    article: str | None
    replies: Annotated[list[str], operator.add]


# A fictional help centre. Each attempt searches the next source.
SOURCES = [
    {"password": "Reset it in Settings."},
    {"invoice": "Find it under Billing."},
]


def search(state: State) -> State:
    attempts = state.get("attempts", 0)
    source = SOURCES[attempts] if attempts < len(SOURCES) else {}
    article = source.get(state["question"])
    return {"article": article, "attempts": attempts + 1}


def after_search(state: State) -> Literal["search", "reply"]:
    spent = state["attempts"] >= len(SOURCES)
    return "reply" if state["article"] or spent else "search"


def reply(state: State) -> State:
    return {"replies": [state["article"] or "Nothing found."]}


builder = StateGraph(State)
builder.add_node("search", search)
builder.add_node("reply", reply)
builder.add_edge(START, "search")
builder.add_conditional_edges("search", after_search)
builder.add_edge("reply", END)
graph = builder.compile(checkpointer=InMemorySaver())

config = {"configurable": {"thread_id": "chat-1"}}
graph.invoke({"question": "invoice"}, config)
print(graph.invoke({"question": "password"}, config)["replies"])
