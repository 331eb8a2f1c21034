from langgraph.graph import END, START, StateGraph
from state import State

builder = StateGraph(State)
builder.add_node(
    "squeeze", lambda state: {"text": " ".join(state["text"].split())}
)
builder.add_node(
    "capitalise", lambda state: {"text": state["text"].capitalize()}
)
builder.add_edge(START, "squeeze")
builder.add_edge("squeeze", "capitalise")
builder.add_edge("capitalise", END)
editing = builder.compile()
