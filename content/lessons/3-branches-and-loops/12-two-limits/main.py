from typing import Literal, TypedDict

from langgraph.errors import GraphRecursionError
from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    question: str
    attempts: int
    max_attempts: int
    source_id: str
    status: Literal["retry", "found", "exhausted"]


# A fictional help centre: (question, attempt) -> what it finds.
SOURCES = {
    ("opened item", 1): "faq-summary",
    ("opened item", 2): "policy-v3",
}


def search_policy(state: State) -> State:
    attempts = state["attempts"] + 1
    source_id = SOURCES.get((state["question"], attempts), "none")
    return {"attempts": attempts, "source_id": source_id}


def check_evidence(state: State) -> State:
    if state["source_id"] == "policy-v3":
        return {"status": "found"}
    if state["attempts"] >= state["max_attempts"]:
        return {"status": "exhausted"}
    return {"status": "retry"}


def route_after_check(state: State) -> Literal["again", "finish"]:
    return "again" if state["status"] == "retry" else "finish"


builder = StateGraph(State)
builder.add_node("search", search_policy)
builder.add_node("check", check_evidence)
builder.add_edge(START, "search")
builder.add_edge("search", "check")
builder.add_conditional_edges(
    "check", route_after_check, {"again": "search", "finish": END}
)
graph = builder.compile()


# region ask
def ask(question: str, limit: int) -> str:
    try:
        result = graph.invoke(
            {"question": question, "attempts": 0, "max_attempts": 2},
            {"recursion_limit": limit},
        )
    except GraphRecursionError:
        return "did not finish"
    return result["status"]
    # endregion


for limit in [2, 4, 5]:
    print(f"limit {limit}: {ask('opened item', limit)}")
