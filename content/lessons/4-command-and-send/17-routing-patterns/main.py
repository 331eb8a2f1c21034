import re
from typing import Literal, TypedDict

from langgraph.graph import START, StateGraph

from scripted_model import ScriptedModel


class State(TypedDict, total=False):
    message: str
    locked: bool
    route: Literal["billing", "docs", "chat", "human"]
    reason: str
    reply: str


# region rules
def check_rules(state: State) -> State:
    if state.get("locked"):
        return {"route": "human", "reason": "rule: locked"}
    if re.search(r"INV-\d+", state["message"]):
        return {"route": "billing", "reason": "rule: invoice"}
    return {}
    # endregion


model = ScriptedModel(
    lambda messages: (
        "Docs" if messages[-1].text.startswith("How") else "sales"
    )
)

# region model
TEAMS = ("billing", "docs", "chat")
PROMPT = f"Reply with one word: {', '.join(TEAMS)}."


def ask_model(state: State) -> State:
    messages = [("system", PROMPT), ("user", state["message"])]
    try:
        text = model.invoke(messages).text
    except Exception as error:
        return {"route": "human", "reason": f"model failed: {error}"}
    team = text.strip().lower()
    route = team if team in TEAMS else "human"
    return {"route": route, "reason": f"model: {text}"}
    # endregion


# region graph
def after_rules(state: State) -> str:
    return state.get("route", "ask_model")


def after_model(state: State) -> str:
    return state["route"]


builder = StateGraph(State)
builder.add_node("check_rules", check_rules)
builder.add_node("ask_model", ask_model)
builder.add_node("billing", lambda _: {"reply": "Opening your invoices."})
builder.add_node("docs", lambda _: {"reply": "Searching the manual."})
builder.add_node("chat", lambda _: {"reply": "Hello!"})
builder.add_node("human", lambda _: {"reply": "A person will reply."})
builder.add_edge(START, "check_rules")
builder.add_conditional_edges(
    "check_rules", after_rules, ["billing", "human", "ask_model"]
)
builder.add_conditional_edges("ask_model", after_model, [*TEAMS, "human"])
graph = builder.compile()
# endregion

for message in [
    "How do I export my notes?",
    "How do I export INV-204?",
    "Can I buy 500 seats?",
]:
    result = graph.invoke({"message": message, "locked": False})
    print(f"{message} -> {result['route']} ({result['reason']})")
