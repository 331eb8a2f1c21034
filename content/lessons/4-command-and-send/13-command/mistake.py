from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command

Verdict = Literal["FUNNY", "FLAT"]


class State(TypedDict, total=False):
    topic: str
    attempts: int
    joke: str
    verdict: Verdict


# Scripted stand-ins for a model that writes and one that judges.
DRAFTS = {
    ("graphs", 1): "Graphs have nodes.",
    ("graphs", 2): "My graph is tense: always on edge.",
}


def rate(joke: str) -> Verdict:
    return "FUNNY" if "on edge" in joke else "FLAT"


def generate_joke(state: State) -> State:
    topic, attempts = state["topic"], state["attempts"] + 1
    joke = DRAFTS.get((topic, attempts), f"So, {topic}. Am I right?")
    return {"joke": joke, "attempts": attempts}


# region judge
def judge_joke(state: State) -> Command[Literal["generate_joke"]] | State:
    verdict = rate(state["joke"])
    if verdict == "FLAT" and state["attempts"] < 3:
        return Command(update={"verdict": verdict}, goto="generate_joke")
    return {"verdict": verdict}
    # endregion


def publish(state: State) -> State:
    print(f"Published: {state['joke']}")
    return {}


# region graph
builder = StateGraph(State)
builder.add_node("generate_joke", generate_joke)
builder.add_node("judge_joke", judge_joke)
builder.add_node("publish", publish)
builder.add_edge(START, "generate_joke")
builder.add_edge("generate_joke", "judge_joke")
# Meant as the default.
builder.add_edge("judge_joke", "publish")
builder.add_edge("publish", END)
graph = builder.compile()
# endregion

graph.invoke({"topic": "graphs", "attempts": 0, "joke": ""})
