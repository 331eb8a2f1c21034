from editing.graph import editing
from langgraph.graph import END, START, StateGraph
from state import State

# A compiled graph is a node like any other. Both have the key `text`.
builder = StateGraph(State)
builder.add_node("edit", editing)
builder.add_node("publish", lambda state: {"text": state["text"] + "."})
builder.add_edge(START, "edit")
builder.add_edge("edit", "publish")
builder.add_edge("publish", END)
graph = builder.compile()

print(graph.invoke({"text": "  graphs   can nest "}))
