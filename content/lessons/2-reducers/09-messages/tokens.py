from langgraph.graph import END, START, MessagesState, StateGraph

from scripted_model import ScriptedModel


class State(MessagesState):
    topic: str


classifier = ScriptedModel(lambda messages: "delivery")
model = ScriptedModel(lambda messages: "Order A123 has shipped.")


def classify(state: State) -> dict[str, str]:
    return {"topic": classifier.invoke(state["messages"]).text}


def answer(state: State) -> MessagesState:
    return {"messages": [model.invoke(state["messages"])]}


builder = StateGraph(State)
builder.add_node("classify", classify)
builder.add_node("answer", answer)
builder.add_edge(START, "classify")
builder.add_edge("classify", "answer")
builder.add_edge("answer", END)
graph = builder.compile()

# region stream
question = {"role": "user", "content": "Where is A123?"}
for chunk, metadata in graph.stream(
    {"messages": [question]}, stream_mode="messages"
):
    print(f'{metadata["langgraph_node"]}: "{chunk.text}"')
# endregion
