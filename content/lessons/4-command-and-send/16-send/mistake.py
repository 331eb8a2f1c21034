from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


# region state
class State(TypedDict, total=False):
    article: str
    issues: list[str]  # no reducer
    # endregion


class Job(TypedDict):
    article: str
    check_type: str


def send_checks(state: State) -> list[Send]:
    article = state["article"]
    return [
        Send(f"{check}_check", Job(article=article, check_type=check))
        for check in ["sensitivity", "copyright", "format"]
    ]


# Scripted: every check objects to this article.
def run_check(job: Job) -> State:
    return {"issues": [job["check_type"]]}


builder = StateGraph(State)
builder.add_node("dispatch", lambda state: {})
builder.add_node("sensitivity_check", run_check)
builder.add_node("copyright_check", run_check)
builder.add_node("format_check", run_check)
builder.add_edge(START, "dispatch")
builder.add_conditional_edges(
    "dispatch",
    send_checks,
    ["sensitivity_check", "copyright_check", "format_check"],
)
builder.add_edge("sensitivity_check", END)
builder.add_edge("copyright_check", END)
builder.add_edge("format_check", END)
graph = builder.compile()

article = "My password is tulip!! © Acme"
print(graph.invoke({"article": article, "issues": []}))
