import operator
from typing import Annotated, Literal, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import StateSnapshot

Intent = Literal["refund", "delay", "other"]


class State(TypedDict, total=False):
    ticket_id: str
    text: str
    intent: Intent
    reply: str
    events: Annotated[list[str], operator.add]


# A fictional help desk with a single ticket.
def load_ticket(state: State) -> State:
    text = "My parcel is late. No refund, just send it."
    return {"text": text, "events": ["loaded"]}


# Keywords stand in for a model, and misread this ticket.
def detect(state: State) -> State:
    events = ["detected"]
    if "refund" in state["text"]:
        return {"intent": "refund", "events": events}
    if "late" in state["text"]:
        return {"intent": "delay", "events": events}
    return {"intent": "other", "events": events}


def route_by_intent(state: State) -> Intent:
    return state["intent"]


def send(reply: str) -> State:
    print("sent:", reply)
    return {"reply": reply, "events": ["replied"]}


builder = StateGraph(State)
builder.add_node("load_ticket", load_ticket)
builder.add_node("detect", detect)
builder.add_node("refund", lambda _: send("Your refund is on its way."))
builder.add_node("delay", lambda _: send("We are chasing the courier."))
builder.add_node("other", lambda _: send("A colleague will call you."))
builder.add_edge(START, "load_ticket")
builder.add_edge("load_ticket", "detect")
builder.add_conditional_edges("detect", route_by_intent)
builder.add_edge("refund", END)
builder.add_edge("delay", END)
builder.add_edge("other", END)
graph = builder.compile(checkpointer=InMemorySaver())

thread = {"configurable": {"thread_id": "ticket-7"}}
graph.invoke({"ticket_id": "7"}, thread)

# region history
history = list(graph.get_state_history(thread))


def before(node: str) -> StateSnapshot:
    return next(saved for saved in history if node in saved.next)
    # endregion


for saved in history:
    step, intent = saved.metadata["step"], saved.values.get("intent")
    print(step, "next:", saved.next, "intent:", intent)

# region replay
graph.invoke(None, before("detect").config)
# endregion

# region fork
config = before("refund").config
fork = graph.update_state(config, {"intent": "delay"})
graph.invoke(None, fork)
# endregion
