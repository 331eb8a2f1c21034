from typing import Any, Literal

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel, Field

# region size
MAX_ATTEMPTS = 3
STEPS_PER_ROUND = 2  # search, check
WORST_PATH = MAX_ATTEMPTS * STEPS_PER_ROUND
SPARE = 2
# endregion


# Unlike a TypedDict, a pydantic model checks its values.
class State(BaseModel):
    question: str
    attempts: int = 0
    max_attempts: int = Field(default=MAX_ATTEMPTS, ge=1, le=MAX_ATTEMPTS)
    source_id: str | None = None
    status: Literal["retry", "found", "exhausted"] | None = None


# A fictional help centre: (question, attempt) -> what it finds.
SOURCES = {
    ("opened item", 1): "faq-summary",
    ("opened item", 2): "policy-v3",
}


def search_policy(state: State) -> dict[str, Any]:
    attempts = state.attempts + 1
    source_id = SOURCES.get((state.question, attempts), "none")
    return {"attempts": attempts, "source_id": source_id}


def check_evidence(state: State) -> dict[str, Any]:
    if state.source_id == "policy-v3":
        return {"status": "found"}
    if state.attempts >= state.max_attempts:
        return {"status": "exhausted"}
    return {"status": "retry"}


def route_after_check(state: State) -> Literal["again", "finish"]:
    return "again" if state.status == "retry" else "finish"


builder = StateGraph(State)
builder.add_node("search", search_policy)
builder.add_node("check", check_evidence)
builder.add_edge(START, "search")
builder.add_edge("search", "check")
builder.add_conditional_edges(
    "check", route_after_check, {"again": "search", "finish": END}
)
# region preset
graph = builder.compile().with_config(
    {"recursion_limit": WORST_PATH + 1 + SPARE}
)
# endregion

result = graph.invoke(State(question="free gift"))
print(f"{result['status']} after {result['attempts']} searches")
