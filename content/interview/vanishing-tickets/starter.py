from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    model_says: str
    label: str
    owner: str


# Scripted: the input says what the model will answer.
def classify(state: State) -> State:
    return {"label": state["model_says"]}


def choose_team(state: State) -> str:
    return state["label"]


builder = StateGraph(State)
builder.add_node("classify", classify)
builder.add_node("billing", lambda state: {"owner": "billing"})
builder.add_node("delivery", lambda state: {"owner": "delivery"})
builder.add_node("human", lambda state: {"owner": "human"})
builder.add_edge(START, "classify")
builder.add_conditional_edges("classify", choose_team)
graph = builder.compile()

for model_says in ("billing", "Delivery\n", "sales"):
    print(graph.invoke({"model_says": model_says}).get("owner"))
