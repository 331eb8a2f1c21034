import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict, total=False):
    documents: list[str]
    counts: Annotated[list[int], operator.add]
    total: int


class Document(TypedDict):
    text: str


def send_documents(state: State) -> list[Send] | Literal["report"]:
    if not state["documents"]:
        return "report"
    return [Send("count", {"text": text}) for text in state["documents"]]


def count(document: Document) -> State:
    return {"counts": [len(document["text"].split())]}


def report(state: State) -> State:
    return {"total": sum(state["counts"])}


builder = StateGraph(State)
builder.add_node("count", count)
builder.add_node("report", report)
builder.add_conditional_edges(START, send_documents, ["count", "report"])
builder.add_edge("count", "report")
builder.add_edge("report", END)
graph = builder.compile()

for documents in (["to be or not", "hello", "good day"], []):
    print(graph.invoke({"documents": documents}))
