from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    text: str
    words: int
    cents: int


def count_words(state: State) -> State:
    return {"words": len(state["text"].split())}


def price(state: State) -> State:
    return {"cents": 20 + 5 * state["words"]}


builder = StateGraph(State)
builder.add_node("count_words", count_words)
builder.add_node("price", price)
builder.add_edge(START, "count_words")
builder.add_edge("count_words", "price")
builder.add_edge("price", END)
graph = builder.compile()

print(graph.invoke({"text": "Arriving Monday noon"}))
