from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    pages: int
    fetched: int


def fetch_page(state: State) -> State:
    return {"fetched": state["fetched"] + 1}


def route(state: State) -> str:
    return "fetch_page" if state["fetched"] < state["pages"] else END


builder = StateGraph(State)
builder.add_node("fetch_page", fetch_page)
builder.add_edge(START, "fetch_page")
builder.add_conditional_edges("fetch_page", route, ["fetch_page", END])
graph = builder.compile()

for pages in [4, 3, 2]:
    start = {"pages": pages, "fetched": 0}
    try:
        result = graph.invoke(start, {"recursion_limit": 3})
    except Exception as error:
        result = type(error).__name__
    print(f"{pages} pages:", result)
