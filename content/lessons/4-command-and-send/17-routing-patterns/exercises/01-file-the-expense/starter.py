from typing import Literal, TypedDict

from langchain_core.messages import BaseMessage
from langgraph.graph import START, StateGraph

from scripted_model import ScriptedModel


class State(TypedDict, total=False):
    vendor: str
    note: str
    category: str
    status: Literal["booked", "in_review"]


CATEGORIES = ["travel", "meals"]
VENDORS = {"City Rail": "travel", "Noodle Bar": "meals"}


# Scripted, with a real model's bad days.
def script(messages: list[BaseMessage]) -> str:
    note = messages[0].text
    if "scan" in note:
        raise TimeoutError("timed out")
    if "lunch" in note:
        return "meals"
    if "taxi" in note:
        return " Travel\n"
    return "presents" if "gift" in note else "not travel"


model = ScriptedModel(script)


def by_rule(state: State) -> State:
    category = VENDORS.get(state["vendor"])
    return {"category": category} if category else {}


def by_model(state: State) -> State:
    prompt = f"{' or '.join(CATEGORIES)}? {state['note']}"
    # TODO: accept only a real category, and survive a failed call.
    text = model.invoke(prompt).text
    return {"category": text}


def after_model(state: State) -> Literal["book", "review"]:
    return "book" if state.get("category") else "review"


builder = StateGraph(State)
builder.add_node("by_rule", by_rule)
builder.add_node("by_model", by_model)
builder.add_node("book", lambda state: {"status": "booked"})
builder.add_node("review", lambda state: {"status": "in_review"})
builder.add_edge(START, "by_rule")
# TODO: skip the model when a rule has decided.
builder.add_edge("by_rule", "by_model")
builder.add_conditional_edges("by_model", after_model, ["book", "review"])
graph = builder.compile()

print(graph.invoke({"vendor": "City Rail", "note": "to lunch"}))
