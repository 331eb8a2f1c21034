from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict, total=False):
    paragraphs: list[str]
    verdict: str


def send_paragraphs(state: State) -> list[Send]:
    return [Send("scan", {"text": text}) for text in state["paragraphs"]]


# Scripted: the scan finds nothing, so the report passes the article.
builder = StateGraph(State)
builder.add_node("dispatch", lambda state: {})
builder.add_node("scan", lambda job: {})
builder.add_node("report", lambda state: {"verdict": "pass"})
builder.add_edge(START, "dispatch")
# region edges
builder.add_conditional_edges("dispatch", send_paragraphs, ["scan"])
builder.add_edge("scan", "report")
# endregion
builder.add_edge("report", END)
graph = builder.compile()

print(graph.invoke({"paragraphs": []}))
