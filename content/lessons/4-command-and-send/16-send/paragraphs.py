import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict, total=False):
    article_id: str
    paragraphs: list[str]
    issues: Annotated[list[str], operator.add]
    failed: Annotated[list[str], operator.add]
    verdict: Literal["pass", "reject", "incomplete"]


class Job(TypedDict):
    key: str
    text: str


# Fictional services: a ticket desk, and a scanner that fails once.
tickets: dict[str, str] = {}
fails_once = ["Her password is rose."]


def is_sensitive(text: str) -> bool:
    if text in fails_once:
        fails_once.remove(text)
        raise TimeoutError("scanner timed out")
    return "password" in text


# region send
def send_paragraphs(state: State) -> list[Send]:
    article_id = state["article_id"]
    return [
        Send("scan", Job(key=f"{article_id}/p{number}", text=text))
        for number, text in enumerate(state["paragraphs"], 1)
    ]
    # endregion


# region scan
def scan(job: Job) -> State:
    key, text = job["key"], job["text"]
    try:
        if not is_sensitive(text):
            return {}
        tickets[key] = text  # same key, same ticket
        return {"issues": [key]}
    except TimeoutError as error:
        print(f"{key}: {error}")
        return {"failed": [key]}


def report(state: State) -> State:
    if state["failed"]:
        return {"verdict": "incomplete"}
    return {"verdict": "reject" if state["issues"] else "pass"}
    # endregion


builder = StateGraph(State)
builder.add_node("scan", scan)
builder.add_node("report", report)
builder.add_conditional_edges(START, send_paragraphs, ["scan"])
builder.add_edge("scan", "report")
builder.add_edge("report", END)
graph = builder.compile()

paragraphs = ["My password is tulip.", "Her password is rose.", "Bye."]
for audit in ["first", "second"]:
    result = graph.invoke({"article_id": "a7", "paragraphs": paragraphs})
    print(f"{audit} audit: {result['verdict']}, tickets: {len(tickets)}")
