from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.managed import RemainingSteps

# A fictional help centre: (question, attempt) -> what it finds.
SOURCES = {
    ("opened item", 1): "faq-summary",
    ("opened item", 2): "policy-v3",
}


# region state
class State(TypedDict, total=False):
    question: str
    attempts: int
    max_attempts: int
    source_id: str
    status: Literal["retry", "found", "exhausted", "out_of_steps"]
    remaining_steps: RemainingSteps
    # endregion


def search_policy(state: State) -> State:
    attempts = state["attempts"] + 1
    source_id = SOURCES.get((state["question"], attempts), "none")
    return {"attempts": attempts, "source_id": source_id}


# region check
def check_evidence(state: State) -> State:
    if state["source_id"] == "policy-v3":
        return {"status": "found"}
    if state["attempts"] >= state["max_attempts"]:
        return {"status": "exhausted"}
    # N steps need N + 1.
    steps_left = state["remaining_steps"] - 1
    if steps_left < 2:
        return {"status": "out_of_steps"}
    return {"status": "retry"}
    # endregion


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

result = graph.invoke(
    {"question": "free gift", "attempts": 0, "max_attempts": 10},
    {"recursion_limit": 6},
)
print(f"{result['status']} after {result['attempts']} searches")
