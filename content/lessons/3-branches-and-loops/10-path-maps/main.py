from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph

TicketType = Literal["refund", "cancel", "delay", "spam", "other"]


class State(TypedDict, total=False):
    user_input: str
    ticket_type: TicketType
    response: str


# region detect
def detect_type(state: State) -> State:
    text = state["user_input"].lower()
    if "refund" in text:
        return {"ticket_type": "refund"}
    if "cancel" in text:
        return {"ticket_type": "cancel"}
    if "slow" in text or "waiting" in text:
        return {"ticket_type": "delay"}
    if "lottery" in text:
        return {"ticket_type": "spam"}
    return {"ticket_type": "other"}
    # endregion


# The desk and its rules are fictional.
def refund(state: State) -> State:
    return {"response": "Queued for a refund."}


def delay(state: State) -> State:
    return {"response": "The courier has been told."}


def other(state: State) -> State:
    return {"response": "A person will reply."}


# region map
def choose_handler(state: State) -> TicketType:
    return state["ticket_type"]


ROUTES = {
    "refund": "refund",
    "cancel": "refund",
    "delay": "delay",
    "spam": END,
    "other": "other",
}
# endregion

# region graph
builder = StateGraph(State)
builder.add_node("detect", detect_type)
builder.add_node("refund", refund)
builder.add_node("delay", delay)
builder.add_node("other", other)
builder.add_edge(START, "detect")
builder.add_conditional_edges("detect", choose_handler, ROUTES)
builder.add_edge("refund", END)
builder.add_edge("delay", END)
builder.add_edge("other", END)
graph = builder.compile()
# endregion

for user_input in [
    "Where is my refund?",
    "Still waiting for my parcel.",
    "Do you sell gift cards?",
    "Please cancel my order.",
    "You have won the lottery!",
]:
    result = graph.invoke({"user_input": user_input})
    response = result.get("response", "(no response)")
    print(f"{result['ticket_type']}: {response}")
