from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    topic: str
    draft: str
    notes: list[str]
    retry_count: int
    feedback: str


# region search
def search(state: State) -> State:
    state["notes"].append(f"a study of {state['topic']}")
    state["retry_count"] += 1
    return {}
    # endregion


def write_draft(state: State) -> State:
    sources = " and ".join(state["notes"])
    return {"draft": f"Based on {sources}."}


builder = StateGraph(State)
builder.add_node("search", search)
builder.add_node("write_draft", write_draft)
builder.add_edge(START, "search")
builder.add_edge("search", "write_draft")
builder.add_edge("write_draft", END)
graph = builder.compile()

request: State = {"topic": "bees", "notes": [], "retry_count": 0}
result = graph.invoke(request)
print(f"Try {result['retry_count']}: {result['draft']}")
