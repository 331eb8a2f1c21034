from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Hit(TypedDict):
    id: str
    score: float


def best_three(current: list[Hit], update: list[Hit]) -> list[Hit]:
    ranked = sorted(current + update, key=lambda h: (-h["score"], h["id"]))
    best: dict[str, Hit] = {}
    for hit in ranked:
        best.setdefault(hit["id"], hit)
    return list(best.values())[:3]


class State(TypedDict, total=False):
    keyword_hits: list[Hit]
    vector_hits: list[Hit]
    top: Annotated[list[Hit], best_three]


def keyword_search(state: State) -> State:
    return {"top": state["keyword_hits"]}


def vector_search(state: State) -> State:
    return {"top": state["vector_hits"]}


builder = StateGraph(State)
builder.add_node("keyword_search", keyword_search)
builder.add_node("vector_search", vector_search)
builder.add_edge(START, "keyword_search")
builder.add_edge(START, "vector_search")
builder.add_edge("keyword_search", END)
builder.add_edge("vector_search", END)
graph = builder.compile()

hits = {
    "keyword_hits": [{"id": "faq", "score": 4}, {"id": "blog", "score": 6}],
    "vector_hits": [{"id": "faq", "score": 9}],
}
print(graph.invoke(hits)["top"])
