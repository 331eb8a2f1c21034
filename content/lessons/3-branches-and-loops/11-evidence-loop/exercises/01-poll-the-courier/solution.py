from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    # What the fictional courier will answer, poll by poll.
    replies: list[str]
    max_polls: int
    polls: int
    reply: str
    status: Literal["waiting", "delivered", "gave_up"]


def poll(state: State) -> State:
    polls, replies = state.get("polls", 0), state["replies"]
    reply = replies[polls] if polls < len(replies) else "in transit"
    return {"reply": reply, "polls": polls + 1}


def judge(state: State) -> State:
    if state["reply"] == "delivered":
        return {"status": "delivered"}
    if state["polls"] >= state["max_polls"]:
        return {"status": "gave_up"}
    return {"status": "waiting"}


def after_judge(state: State) -> Literal["again", "finish"]:
    return "again" if state["status"] == "waiting" else "finish"


builder = StateGraph(State)
builder.add_node("poll", poll)
builder.add_node("judge", judge)
builder.add_edge(START, "poll")
builder.add_edge("poll", "judge")
builder.add_conditional_edges(
    "judge", after_judge, {"again": "poll", "finish": END}
)
graph = builder.compile()

replies = ["in transit", "delivered"]
print(graph.invoke({"replies": replies, "max_polls": 3, "polls": 0}))
