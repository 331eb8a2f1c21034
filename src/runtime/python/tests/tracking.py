from typing import Literal

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class Tracking(BaseModel):
    replies: list[str]
    max_polls: int
    polls: int = 0
    reply: str = ""
    status: Literal["waiting", "delivered", "gave_up"] = "waiting"


def poll(state: Tracking):
    known = state.polls < len(state.replies)
    reply = state.replies[state.polls] if known else "in transit"
    return {"reply": reply, "polls": state.polls + 1}


def judge(state: Tracking):
    if state.reply == "delivered":
        return {"status": "delivered"}
    return {"status": "gave_up" if state.polls >= state.max_polls else "waiting"}


def after_judge(state: Tracking):
    return "again" if state.status == "waiting" else "finish"


graph = (
    StateGraph(Tracking)
    .add_node(poll)
    .add_node(judge)
    .add_edge(START, "poll")
    .add_edge("poll", "judge")
    .add_conditional_edges("judge", after_judge, {"again": "poll", "finish": END})
    .compile()
)
