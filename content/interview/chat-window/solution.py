from langchain_core.messages import AIMessage, RemoveMessage
from langgraph.graph import END, START, MessagesState, StateGraph


# Scripted: a real node would call a model.
def answer(state: MessagesState) -> MessagesState:
    said = state["messages"][-1].text
    return {"messages": [AIMessage(f"You said: {said}")]}


def trim(state: MessagesState) -> MessagesState:
    messages = state["messages"]
    # A turn starts at a user's message, however many tool calls follow.
    turns = [i for i, m in enumerate(messages) if m.type == "human"]
    old = messages[: turns[-2]] if len(turns) >= 2 else []
    removals = [RemoveMessage(m.id) for m in old if m.type != "system"]
    return {"messages": removals}


builder = StateGraph(MessagesState)
builder.add_node("answer", answer)
builder.add_node("trim", trim)
builder.add_edge(START, "answer")
builder.add_edge("answer", "trim")
builder.add_edge("trim", END)
graph = builder.compile()

history = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": "one"},
    {"role": "assistant", "content": "You said: one"},
    {"role": "user", "content": "two"},
    {"role": "assistant", "content": "You said: two"},
    {"role": "user", "content": "three"},
]
for message in graph.invoke({"messages": history})["messages"]:
    print(f"{message.type}: {message.text}")
