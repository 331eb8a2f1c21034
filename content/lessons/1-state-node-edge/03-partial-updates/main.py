from typing import TypedDict

from langgraph.graph import END, START, StateGraph


# region state
class State(TypedDict, total=False):
    topic: str
    draft: str
    notes: list[str]
    retry_count: int
    feedback: str
    # endregion


# region search
# Scripted: a real node would call a search service.
def search(state: State) -> State:
    focus = state.get("feedback", "general")
    return {
        "notes": [f"a {focus} study of {state['topic']}"],
        "retry_count": state.get("retry_count", 0) + 1,
    }
    # endregion


# region rest
def write_draft(state: State) -> State:
    sources = " and ".join(state["notes"])
    return {"draft": f"Based on {sources}."}


def report(state: State) -> State:
    print(f"Try {state['retry_count']}: {state['draft']}")
    return {}
    # endregion


builder = StateGraph(State)
builder.add_node("search", search)
builder.add_node("write_draft", write_draft)
builder.add_node("report", report)
builder.add_edge(START, "search")
builder.add_edge("search", "write_draft")
builder.add_edge("write_draft", "report")
builder.add_edge("report", END)
graph = builder.compile()

# region run
graph.invoke(
    {
        "topic": "bees",
        "notes": ["a 1998 survey", "a 2003 survey"],
        "retry_count": 1,
        "feedback": "recent",
    }
)
# endregion

graph.invoke({"topic": "owls"})
