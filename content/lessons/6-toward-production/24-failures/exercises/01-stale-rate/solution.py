from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command, RetryPolicy


class State(TypedDict, total=False):
    # What the fictional service will answer, attempt by attempt.
    replies: list[str]
    amount: float
    last_rate: float
    rate: float
    stale: bool
    total: float


class ServiceBusy(Exception):
    pass


def fetch_rate(state: State, runtime: Runtime) -> State:
    info = runtime.execution_info
    attempt = info.node_attempt if info else 1
    replies = state["replies"][attempt - 1 :]
    reply = replies[0] if replies else "busy"
    if reply == "busy":
        raise ServiceBusy("service busy")
    if reply == "denied":
        raise Exception("access denied")
    return {"rate": float(reply), "stale": False}


def fall_back(state: State) -> Command[str]:
    return Command(
        update={"rate": state["last_rate"], "stale": True},
        goto="convert",
    )


def convert(state: State) -> State:
    return {"total": state["amount"] * state["rate"]}


builder = StateGraph(State)
builder.add_node(
    "fetch_rate",
    fetch_rate,
    retry_policy=RetryPolicy(
        max_attempts=4,
        retry_on=ServiceBusy,
        initial_interval=0.001,
        jitter=False,
    ),
    error_handler=fall_back,
)
builder.add_node("convert", convert)
builder.add_edge(START, "fetch_rate")
builder.add_edge("fetch_rate", "convert")
builder.add_edge("convert", END)
graph = builder.compile()

replies = ["busy", "8"]
print(graph.invoke({"replies": replies, "amount": 10, "last_rate": 7}))
