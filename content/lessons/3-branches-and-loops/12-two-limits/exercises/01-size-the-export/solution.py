from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph

MAX_PAGES = 12
# Open the file, two steps a page, write the report.
WORST_PATH = 1 + MAX_PAGES * 2 + 1


class State(TypedDict, total=False):
    # How many pages the fictional account has: one or more.
    total_pages: int
    fetched: int
    saved: int
    report: Literal["complete", "partial"]


def open_file(state: State) -> State:
    return {"fetched": 0, "saved": 0}


def fetch_page(state: State) -> State:
    return {"fetched": state["fetched"] + 1}


def save_page(state: State) -> State:
    return {"saved": state["fetched"]}


def write_report(state: State) -> State:
    partial = state["saved"] < state["total_pages"]
    return {"report": "partial" if partial else "complete"}


def after_save(state: State) -> Literal["again", "finish"]:
    if state["saved"] >= MAX_PAGES:
        return "finish"
    return "again" if state["saved"] < state["total_pages"] else "finish"


builder = StateGraph(State)
builder.add_node("open_file", open_file)
builder.add_node("fetch_page", fetch_page)
builder.add_node("save_page", save_page)
builder.add_node("write_report", write_report)
builder.add_edge(START, "open_file")
builder.add_edge("open_file", "fetch_page")
builder.add_edge("fetch_page", "save_page")
builder.add_conditional_edges(
    "save_page",
    after_save,
    {"again": "fetch_page", "finish": "write_report"},
)
builder.add_edge("write_report", END)
graph = builder.compile().with_config({"recursion_limit": WORST_PATH + 1})

result = graph.invoke({"total_pages": 3})
saved, report = result["saved"], result["report"]
print(f"{report}: {saved} pages, of at most {MAX_PAGES}")
