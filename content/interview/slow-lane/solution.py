from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class Triage(TypedDict, total=False):
    text: str
    tier: str
    urgent: bool


def rate(state: Triage) -> Triage:
    tier = state.get("tier", "basic")
    return {"urgent": tier == "gold" or "outage" in state["text"]}


triage_builder = StateGraph(Triage)
triage_builder.add_node("rate", rate)
triage_builder.add_edge(START, "rate")
triage = triage_builder.compile()


class Ticket(TypedDict, total=False):
    customer: str
    text: str
    plan: str
    urgent: bool


PLANS = {"ada": "gold", "bob": "basic", "eve": "gold"}


def load_account(state: Ticket) -> Ticket:
    return {"plan": PLANS.get(state["customer"], "basic")}


def run_triage(state: Ticket) -> Ticket:
    rated = triage.invoke({"text": state["text"], "tier": state["plan"]})
    return {"urgent": rated["urgent"]}


def route(state: Ticket) -> Literal["page_engineer", "add_to_queue"]:
    return "page_engineer" if state["urgent"] else "add_to_queue"


builder = StateGraph(Ticket)
builder.add_node("load_account", load_account)
builder.add_node("triage", run_triage)
builder.add_node("page_engineer", lambda state: {})
builder.add_node("add_to_queue", lambda state: {})
builder.add_edge(START, "load_account")
builder.add_edge("load_account", "triage")
builder.add_conditional_edges("triage", route)
builder.add_edge("page_engineer", END)
builder.add_edge("add_to_queue", END)
graph = builder.compile()

for chunk in graph.stream({"customer": "ada", "text": "I cannot log in."}):
    print(chunk)
