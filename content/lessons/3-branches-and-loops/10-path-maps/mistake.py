from typing import TypedDict

from langgraph.graph import END, START, StateGraph

from scripted_model import ScriptedModel


class State(TypedDict, total=False):
    user_input: str
    ticket_type: str
    response: str


# region detect
# Scripted. Put a real chat model on this line.
model = ScriptedModel(lambda messages: "invoice")


def detect_type(state: State) -> State:
    reply = model.invoke(
        f"Answer refund, delay or other: {state['user_input']}"
    )
    return {"ticket_type": reply.text}
    # endregion


# The desk and its rules are fictional.
def refund(state: State) -> State:
    return {"response": "Queued for a refund."}


def delay(state: State) -> State:
    return {"response": "The courier has been told."}


def other(state: State) -> State:
    return {"response": "A person will reply."}


# region map
ROUTES = {
    "refund": "refund",
    "delay": "delay",
    "other": "other",
    "unknown": "other",
}


def choose_handler(state: State) -> str:
    return state["ticket_type"]
    # endregion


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

print(graph.invoke({"user_input": "Please send me an invoice."}))
