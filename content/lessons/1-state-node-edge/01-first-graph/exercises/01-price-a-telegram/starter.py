from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    text: str
    words: int
    cents: int


def count_words(state: State) -> State:
    return {"words": len(state["text"].split())}


# TODO: write a function that returns the price as `cents`.


builder = StateGraph(State)
builder.add_node("count_words", count_words)
# TODO: add it as the node "price".
builder.add_edge(START, "count_words")
# TODO: go through "price" on the way to END.
builder.add_edge("count_words", END)
graph = builder.compile()

print(graph.invoke({"text": "Arriving Monday noon"}))
