from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


# Scripted: a real node would call a model.
def answer(state: MessagesState) -> MessagesState:
    said = state["messages"][-1].text
    return {"messages": [AIMessage(f"You said: {said}")]}


def trim(state: MessagesState) -> MessagesState:
    messages = state["messages"]
    return {"messages": messages[-4:]}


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
