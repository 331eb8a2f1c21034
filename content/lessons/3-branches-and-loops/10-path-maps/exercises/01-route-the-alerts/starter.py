from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    line: str
    severity: str
    action: str


# "CRITICAL: disk full" has the severity "critical".
def read_alert(state: State) -> State:
    prefix = state["line"].split(":")[0]
    return {"severity": prefix.strip().lower()}


ROUTES = {
    "critical": "page_on_call",
    "warning": "open_ticket",
    # TODO: route "fatal" and "info".
    "unknown": "triage",
}


def route_alert(state: State) -> str:
    severity = state["severity"]
    # TODO: a monitor may send any severity at all.
    return severity


builder = StateGraph(State)
builder.add_node("read_alert", read_alert)
builder.add_node("page_on_call", lambda state: {"action": "paged"})
builder.add_node("open_ticket", lambda state: {"action": "ticket opened"})
builder.add_node("triage", lambda state: {"action": "sent to a person"})
builder.add_edge(START, "read_alert")
builder.add_conditional_edges("read_alert", route_alert, ROUTES)
builder.add_edge("page_on_call", END)
builder.add_edge("open_ticket", END)
builder.add_edge("triage", END)
graph = builder.compile()

print(graph.invoke({"line": "CRITICAL: disk full"}))
