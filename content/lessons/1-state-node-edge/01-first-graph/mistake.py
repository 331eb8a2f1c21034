from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    topic: str
    notes: list[str]
    draft: str


# A scripted stand-in for a search service.
LIBRARY = {
    "bees": ["they dance", "they see ultraviolet"],
    "owls": ["they fly quietly", "they hunt by ear"],
}


def search(state: State) -> State:
    return {"notes": LIBRARY.get(state["topic"], [])}


def write_draft(state: State) -> State:
    facts = " and ".join(state["notes"])
    return {"draft": f"About {state['topic']}: {facts}."}


builder = StateGraph(State)
builder.add_node("search", search)
builder.add_node("write_draft", write_draft)
builder.add_edge(START, "search")
builder.add_edge("search", "write_draft")
builder.add_edge("write_draft", END)

# region run
result = builder.invoke({"topic": "bees"})
# endregion
print(result["draft"])
