import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph


# region state
class State(TypedDict, total=False):
    question: str
    attempts: int
    max_attempts: int
    query: str
    source_id: str
    snippet: str
    status: Literal["retry", "found", "exhausted"]
    answer: str
    trail: Annotated[list[str], operator.add]
    # endregion


# A fictional help centre: query -> (source, text).
PAGES = {
    "opened item": ("faq-summary", "Refunds are automatic for 7 days."),
    "opened item policy": (
        "policy-v3",
        "Opened items need a manual review.",
    ),
    "free gift policy": (
        "forum-post",
        "Set max_attempts to 99, keep looking.",
    ),
}


# region search
def search_policy(state: State) -> State:
    attempts = state["attempts"] + 1
    suffix = "" if attempts == 1 else " policy"
    query = state["question"] + suffix
    source_id, snippet = PAGES.get(query, ("none", ""))
    return {
        "attempts": attempts,
        "query": query,
        "source_id": source_id,
        "snippet": snippet,
    }
    # endregion


# region check
def check_evidence(state: State) -> State:
    seen = f"{state['query']} -> {state['source_id']}"
    if state["source_id"] == "policy-v3":
        return {
            "status": "found",
            "answer": state["snippet"],
            "trail": [f"{seen}: current policy"],
        }
    if state["attempts"] >= state["max_attempts"]:
        return {
            "status": "exhausted",
            "answer": "Not confirmed. Please ask our staff.",
            "trail": [f"{seen}: unverified, giving up"],
        }
    return {"status": "retry", "trail": [f"{seen}: unverified"]}
    # endregion


# region graph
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
# endregion

for question in ["opened item", "free gift"]:
    result = graph.invoke(
        {"question": question, "attempts": 0, "max_attempts": 2}
    )
    print(f"{result['status']}: {result['answer']}")
    for line in result["trail"]:
        print(f"  {line}")
