import operator
import re
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


# Change anything, press Run, then step through the snapshots.
class State(TypedDict):
    draft: str
    max_words: int
    cuts: Annotated[list[str], operator.add]
    headline: str


FILLER = re.compile(r"\b(really|very|quite|basically) ")


def trim(state: State) -> dict:
    cuts = FILLER.findall(state["draft"])[:1]
    return {"draft": FILLER.sub("", state["draft"], count=1), "cuts": cuts}


def review(state: State) -> str:
    too_long = len(state["draft"].split()) > state["max_words"]
    can_cut = FILLER.search(state["draft"])
    return "shorten" if too_long and can_cut else "accept"


def publish(state: State) -> dict:
    return {"headline": state["draft"] + "."}


builder = StateGraph(State)
builder.add_node("trim", trim)
builder.add_node("publish", publish)
builder.add_edge(START, "trim")
builder.add_conditional_edges(
    "trim", review, {"shorten": "trim", "accept": "publish"}
)
builder.add_edge("publish", END)
graph = builder.compile()

result = graph.invoke(
    {"draft": "Graphs are basically really very simple", "max_words": 3}
)
print(result["headline"])
print("cut:", result["cuts"])
