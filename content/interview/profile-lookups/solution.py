import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    user_id: str
    plan: str
    open_tickets: int
    summary: str
    log: Annotated[list[str], operator.add]


PLANS = {"u1": "pro"}
TICKETS = {"u1": 2}


def fetch_plan(state: State) -> State:
    plan = PLANS.get(state["user_id"], "free")
    return {"plan": plan, "log": ["plan"]}


def fetch_tickets(state: State) -> State:
    n = TICKETS.get(state["user_id"], 0)
    return {"open_tickets": n, "log": ["tickets"]}


def summarize(state: State) -> State:
    summary = f"{state['plan']}, {state['open_tickets']} open"
    return {"summary": summary}


builder = StateGraph(State)
builder.add_node("fetch_plan", fetch_plan)
builder.add_node("fetch_tickets", fetch_tickets)
builder.add_node("summarize", summarize)
builder.add_edge(START, "fetch_plan")
builder.add_edge(START, "fetch_tickets")
builder.add_edge(["fetch_plan", "fetch_tickets"], "summarize")
builder.add_edge("summarize", END)
graph = builder.compile()

try:
    print(graph.invoke({"user_id": "u1", "log": ["opened"]}))
except Exception as error:
    print(f"{type(error).__name__}: {error}")
