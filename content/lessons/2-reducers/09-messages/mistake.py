import re
from typing import Annotated, TypedDict

from langchain_core.messages import AnyMessage, BaseMessage, HumanMessage
from langgraph.graph import END, START, StateGraph, add_messages

from scripted_model import ScriptedModel


class State(TypedDict):
    messages: Annotated[list[AnyMessage], add_messages]


def redact(state: State) -> State:
    last = state["messages"][-1]
    content = re.sub(r"\d{16}", "[card]", last.text)
    return {"messages": [HumanMessage(content, id=last.id)]}


def script(messages: list[BaseMessage]) -> str:
    if "A123" in messages[-1].text:
        return "Order A123 has shipped."
    return "Which order do you mean?"


model = ScriptedModel(script)


def answer(state: State) -> State:
    reply = model.invoke(state["messages"])
    return {"messages": [reply]}


# region trim
def trim(state: State) -> State:
    return {"messages": state["messages"][-2:]}
    # endregion


builder = StateGraph(State)
builder.add_node("redact", redact)
builder.add_node("answer", answer)
builder.add_node("trim", trim)
builder.add_edge(START, "redact")
builder.add_edge("redact", "answer")
builder.add_edge("answer", "trim")
builder.add_edge("trim", END)
graph = builder.compile()

chat = [
    {"role": "user", "content": "Where is my order?"},
    {"role": "assistant", "content": "Which order do you mean?"},
    {"role": "user", "content": "A123, card 4111111111111111"},
]
result = graph.invoke({"messages": chat})
for message in result["messages"]:
    print(f"{message.type}: {message.text}")
