from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.errors import GraphInterrupt
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt


class State(TypedDict, total=False):
    table: str
    status: str


# A fictional database.
ROWS = {"old_logs": 1200, "old_carts": 40, "scratch": 0}


def count_rows(table: str) -> int:
    if table not in ROWS:
        raise LookupError(f"No table named {table}.")
    return ROWS[table]


def drop_table(table: str) -> str:
    if table == "old_carts":
        raise RuntimeError("The table is locked.")
    return "dropped"


def clean_up(state: State) -> State:
    table = state["table"]
    try:
        rows = count_rows(table)
        if rows and interrupt({"table": table, "rows": rows}) is not True:
            return {"status": "kept"}
        return {"status": drop_table(table)}
    except GraphInterrupt:
        raise
    except Exception:
        return {"status": "failed"}


builder = StateGraph(State)
builder.add_node("clean_up", clean_up)
builder.add_edge(START, "clean_up")
graph = builder.compile(checkpointer=InMemorySaver())

for table in ("scratch", "old_logs"):
    config = {"configurable": {"thread_id": table}}
    result = graph.invoke({"table": table}, config)
    asked = [pause.value for pause in result.get("__interrupt__", [])]
    print(table, "| status:", result.get("status"), "| asked:", asked)
