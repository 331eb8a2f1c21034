import math
import re
from typing import TypedDict

from langchain_core.embeddings import Embeddings
from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    message: str
    nearest: str
    score: float
    reply: str


# A toy: it counts the words of four topics.
TOPICS = [
    "invoice|charge|refund",
    "how|help|export",
    "hello|thanks",
    "hack|stole|fraud",
]


class ToyEmbeddings(Embeddings):
    def embed_query(self, text: str) -> list[float]:
        return [len(re.findall(words, text.lower())) for words in TOPICS]

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [self.embed_query(text) for text in texts]


embeddings = ToyEmbeddings()


def cosine(a: list[float], b: list[float]) -> float:
    dot = sum(x * y for x, y in zip(a, b, strict=True))
    lengths = math.hypot(*a) * math.hypot(*b)
    return dot / lengths if lengths else 0.0


EXAMPLES = {
    "billing": "A question about an invoice",
    "docs": "How do I export a file?",
    "chat": "Hello there",
}
vectors = embeddings.embed_documents(list(EXAMPLES.values()))


def match(state: State) -> State:
    query = embeddings.embed_query(state["message"])
    scores = [cosine(query, vector) for vector in vectors]
    best = max(scores)
    nearest = list(EXAMPLES)[scores.index(best)]
    return {"nearest": nearest, "score": round(best, 2)}


# region router
def after_match(state: State) -> str:
    return state["nearest"]
    # endregion


builder = StateGraph(State)
builder.add_node("match", match)
builder.add_node("billing", lambda _: {"reply": "Opening your invoices."})
builder.add_node("docs", lambda _: {"reply": "Searching the manual."})
builder.add_node("chat", lambda _: {"reply": "Hello!"})
builder.add_node("human", lambda _: {"reply": "A person will reply."})
builder.add_edge(START, "match")
builder.add_conditional_edges(
    "match", after_match, ["billing", "docs", "chat", "human"]
)
graph = builder.compile()

for message in ["Help, hackers stole my account", "Can I buy 500 seats?"]:
    result = graph.invoke({"message": message})
    print(f"{message} ({result['score']}) -> {result['reply']}")
