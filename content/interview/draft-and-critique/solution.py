from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    scores: list[float]
    max_rounds: int
    rounds: int
    draft: str
    best_draft: str
    best_score: float
    status: Literal["revise", "passed", "gave_up"]


PASS_MARK = 8


def write(state: State) -> State:
    rounds = state.get("rounds", 0) + 1
    return {"rounds": rounds, "draft": f"draft {rounds}"}


def critique(state: State) -> State:
    score = state["scores"][state["rounds"] - 1]
    best: State = {}
    if score > state.get("best_score", -1):
        best = {"best_draft": state["draft"], "best_score": score}
    if score >= PASS_MARK:
        return {**best, "status": "passed"}
    spent = state["rounds"] >= state["max_rounds"]
    return {**best, "status": "gave_up" if spent else "revise"}


def after_critique(state: State) -> Literal["write", "__end__"]:
    return "write" if state["status"] == "revise" else END


builder = StateGraph(State)
builder.add_node("write", write)
builder.add_node("critique", critique)
builder.add_edge(START, "write")
builder.add_edge("write", "critique")
builder.add_conditional_edges("critique", after_critique)
graph = builder.compile()

print(graph.invoke({"scores": [5, 7, 4], "max_rounds": 3}))
