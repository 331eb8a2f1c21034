import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send

MAX_RECIPIENTS = 40
# A wave of one takes two steps, and `plan` also runs before the first.
WORST_PATH = MAX_RECIPIENTS * 2 + 1


class State(TypedDict, total=False):
    recipients: list[str]
    wave_size: int
    wave: list[str]
    sent: Annotated[list[str], operator.add]


def plan(state: State) -> State:
    done = len(state["sent"])
    return {"wave": state["recipients"][done : done + state["wave_size"]]}


def send_wave(state: State) -> list[Send] | str:
    if not state["wave"]:
        return END
    return [Send("mail", {"to": to}) for to in state["wave"]]


builder = StateGraph(State)
builder.add_node("plan", plan)
builder.add_node("mail", lambda letter: {"sent": [letter["to"]]})
builder.add_edge(START, "plan")
builder.add_conditional_edges("plan", send_wave, ["mail", END])
builder.add_edge("mail", "plan")
graph = builder.compile().with_config(recursion_limit=WORST_PATH + 1)

recipients = ["a", "b", "c", "d", "e"]
print(graph.invoke({"recipients": recipients, "wave_size": 2})["sent"])
