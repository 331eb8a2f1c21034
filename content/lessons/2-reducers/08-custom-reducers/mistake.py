from collections.abc import Callable
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


# region reducer
def keep_last(n: int) -> Callable:
    def reducer(current: list[str], update: list[str]) -> list[str]:
        current.extend(update)
        return current[-n:]

    return reducer
    # endregion


class State(TypedDict, total=False):
    blocked: bool
    recent: Annotated[list[str], keep_last(2)]


def sensitivity_check(state: State) -> State:
    return {"blocked": False, "recent": ["sensitivity"]}


def copyright_check(state: State) -> State:
    return {"recent": ["copyright"]}


def after_sensitivity(state: State) -> str:
    return END if state["blocked"] else "copyright_check"


builder = StateGraph(State)
builder.add_node("sensitivity_check", sensitivity_check)
builder.add_node("copyright_check", copyright_check)
builder.add_edge(START, "sensitivity_check")
builder.add_conditional_edges(
    "sensitivity_check", after_sensitivity, ["copyright_check", END]
)
builder.add_edge("copyright_check", END)
graph = builder.compile()

result = graph.invoke({"recent": ["submitted"]})
print(result["recent"])
