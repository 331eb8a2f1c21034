import json
from typing import Any

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel, Field


# region state
class State(BaseModel):
    topic: str
    notes: list[str] = []
    retry_count: int = Field(default=0, ge=0)


def search(state: State) -> dict[str, Any]:
    return {
        "notes": [f"a study of {state.topic}"],
        "retry_count": state.retry_count + 1,
    }
    # endregion


builder = StateGraph(State)
builder.add_node("search", search)
builder.add_edge(START, "search")
builder.add_edge("search", END)
graph = builder.compile()

body = '{ "topic": "bees", "retry_count": "2" }'
print(graph.invoke(json.loads(body)))
