from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    text: str


def trim(state: State) -> State:
    return {"text": state["text"].strip()}


def sign(state: State) -> State:
    return {"text": f"{state['text']} - Support"}


builder = StateGraph(State)
builder.add_node("trim", trim)
builder.add_node("sign", sign)
builder.add_edge(START, "trim")
builder.add_edge("trim", "sign")
graph = builder.compile()

print(graph.invoke({"text": "  Your parcel is here.  "}))
