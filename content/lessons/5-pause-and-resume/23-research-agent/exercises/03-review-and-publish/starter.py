import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command

from scripted_model import ScriptedModel


class State(TypedDict, total=False):
    topic: str
    notes: Annotated[list[str], operator.add]
    retry_count: int
    draft: str
    feedback: str
    decision: str
    final_report: str


# A fictional library: query -> notes.
LIBRARY = {
    "night trains": ["12 routes", "9 hours a trip", "demand is up"],
    "night trains cost": ["beds cost 80", "seats cost 30", "meals cost 9"],
    "night trains risk": [
        "risk of delay",
        "risk of theft",
        "risk of noise",
    ],
    "bike lanes": [
        "40 km built",
        "paint costs little",
        "risk at junctions",
    ],
    "bike lanes winter": ["gritted daily", "half as busy", "lit until 11"],
}


def look_up(query: str) -> list[str]:
    return LIBRARY.get(query, [])


# Scripted: it repeats the last message that it is given.
model = ScriptedModel(lambda messages: messages[-1].text)


def ask_model(topic: str, notes: list[str]) -> str:
    prompt = [
        ("system", "Write a short report from these notes alone."),
        ("human", "\n- ".join([f"Report on {topic}", *notes])),
    ]
    return model.invoke(prompt).text


def search(state: State) -> State:
    query = f"{state['topic']} {state.get('feedback', '')}".strip()
    rounds = state.get("retry_count", 0) + 1
    return {"notes": look_up(query), "retry_count": rounds}


def write_draft(state: State) -> State:
    return {"draft": ask_model(state["topic"], state["notes"])}


MUST_COVER = ["cost", "risk"]
MAX_ROUNDS = 3


def check(state: State) -> State:
    draft = state["draft"].lower()
    missing = (word for word in MUST_COVER if word not in draft)
    return {"feedback": next(missing, "")}


def route_after_check(state: State) -> Literal["retry", "finish"]:
    if state["feedback"] == "":
        return "finish"
    return "finish" if state["retry_count"] >= MAX_ROUNDS else "retry"


# TODO: write "review", which pauses, and "finalize".
# TODO: let only an approval reach "finalize".


builder = StateGraph(State)
builder.add_node("search", search)
builder.add_node("write_draft", write_draft)
builder.add_node("check", check)
builder.add_edge(START, "search")
builder.add_edge("search", "write_draft")
builder.add_edge("write_draft", "check")
# TODO: every draft goes to a person.
builder.add_conditional_edges(
    "check", route_after_check, {"retry": "search", "finish": END}
)
# TODO: a pause needs somewhere to be saved.
graph = builder.compile()


def research(topic: str, answers: list[str]) -> None:
    """Researches a topic, and gives the next answer at each pause."""
    config = {
        "configurable": {"thread_id": topic},
        "recursion_limit": 25,  # The default is 10,007.
    }
    blank = {"notes": [], "retry_count": 0, "feedback": ""}
    state = graph.invoke({"topic": topic, **blank}, config)
    for answer in answers:
        if "__interrupt__" not in state:
            break
        state = graph.invoke(Command(resume=answer), config)
    print(f"{topic} (rounds: {state['retry_count']})")
    print(state.get("final_report", "Not published."))


research("night trains", ["approve"])
research("moon hotels", ["reject"])
research("bike lanes", ["more: winter", "approve"])
