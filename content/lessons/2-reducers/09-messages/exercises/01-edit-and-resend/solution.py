from langchain_core.messages import BaseMessage, HumanMessage, RemoveMessage
from langgraph.graph import END, START, MessagesState, StateGraph

from scripted_model import ScriptedModel


class State(MessagesState):
    edit_id: str
    new_text: str


model = ScriptedModel(lambda messages: f"Looking up: {messages[-1].text}")


def rewind(state: State) -> dict[str, list[BaseMessage]]:
    ids = [message.id for message in state["messages"]]
    index = ids.index(state["edit_id"])
    removals = [RemoveMessage(id=later) for later in ids[index + 1 :]]
    edited = HumanMessage(state["new_text"], id=state["edit_id"])
    return {"messages": [edited, *removals]}


def answer(state: State) -> MessagesState:
    return {"messages": [model.invoke(state["messages"])]}


builder = StateGraph(State)
builder.add_node("rewind", rewind)
builder.add_node("answer", answer)
builder.add_edge(START, "rewind")
builder.add_edge("rewind", "answer")
builder.add_edge("answer", END)
graph = builder.compile()

chat = [
    {"id": "q1", "role": "user", "content": "Trains to Bern"},
    {"id": "a1", "role": "assistant", "content": "One leaves at 9."},
]
result = graph.invoke(
    {"messages": chat, "edit_id": "q1", "new_text": "Trains to Bonn"}
)
for message in result["messages"]:
    print(f"{message.type}: {message.text}")
