import json
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    topic: str
    notes: list[str]
    retry_count: int
    feedback: str


def search(state: State) -> State:
    return {
        "notes": [f"a study of {state['topic']}"],
        "retry_count": state.get("retry_count", 0) + 1,
    }


builder = StateGraph(State)
builder.add_node("search", search)
builder.add_edge(START, "search")
builder.add_edge("search", END)
graph = builder.compile()

# region requests
# JSON from outside, which a type checker cannot see.
requests = [
    '{ "retry_count": 1 }',
    '{ "topic": "bees", "feedbak": "recent" }',
    '{ "topic": "bees", "retry_count": "2" }',
]
for body in requests:
    try:
        result = graph.invoke(json.loads(body))
        print(result["notes"], result.get("feedback"))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")
# endregion
