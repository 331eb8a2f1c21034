from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


# region result
class State(TypedDict, total=False):
    article: str
    result: Literal["pass", "reject"]  # no reducer
    # endregion


def check_format(state: State) -> State:
    flagged = "!!" in state["article"]
    return {"result": "reject" if flagged else "pass"}


def check_sensitivity(state: State) -> State:
    flagged = "password" in state["article"]
    return {"result": "reject" if flagged else "pass"}


builder = StateGraph(State)
builder.add_node("format_check", check_format)
builder.add_node("sensitivity_check", check_sensitivity)
builder.add_edge(START, "format_check")
builder.add_edge(START, "sensitivity_check")
builder.add_edge("format_check", END)
builder.add_edge("sensitivity_check", END)
graph = builder.compile()

print(graph.invoke({"article": "Hello!!"}))
