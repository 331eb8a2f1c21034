import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict, total=False):
    pages: list[str]
    checked: Annotated[list[str], operator.add]
    summary: str


def fan_out(state: State) -> list[Send]:
    return [Send("check", {"pages": [page]}) for page in state["pages"]]


def report(state: State) -> State:
    return {"summary": f"{len(state['checked'])} pages checked"}


builder = StateGraph(State)
builder.add_node("find_pages", lambda _: {"pages": []})
builder.add_node("check", lambda task: {"checked": task["pages"]})
builder.add_node("report", report)
builder.add_edge(START, "find_pages")
builder.add_conditional_edges("find_pages", fan_out, ["check"])
builder.add_edge("check", "report")
builder.add_edge("report", END)
graph = builder.compile()

print("summary:", graph.invoke({}).get("summary"))
