from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    question: str
    attempts: int
    max_attempts: int
    source_id: str
    status: Literal["retry", "found", "exhausted"]


# A fictional help centre: query -> source.
SOURCES = {"opened item": "faq-summary", "opened item policy": "policy-v3"}


# region search
def search_policy(state: State) -> State:
    attempts = state["attempts"] + 1
    suffix = "" if attempts == 1 else " policy"
    query = state["question"] + suffix
    return {"source_id": SOURCES.get(query, "none")}
    # endregion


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

start: State = {"question": "opened item", "attempts": 0, "max_attempts": 2}
# Left to its default limit, this would take 10,007 steps to fail.
print(graph.invoke(start, {"recursion_limit": 25}))
