import re
from collections.abc import Callable
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


# region dedupe
class Issue(TypedDict):
    code: str
    by: str


def dedupe(current: list[Issue], update: list[Issue]) -> list[Issue]:
    by_code: dict[str, Issue] = {}
    for issue in current + update:
        if issue["code"] not in by_code:
            by_code[issue["code"]] = issue
    return list(by_code.values())
    # endregion


# region keep-last
def keep_last(n: int) -> Callable:
    def reducer(current: list[str], update: list[str]) -> list[str]:
        return (current + update)[-n:]

    return reducer
    # endregion


# region state
class State(TypedDict, total=False):
    article_id: str
    issues: Annotated[list[Issue], dedupe]
    recent: Annotated[list[str], keep_last(2)]
    # endregion


# Stands in for a database. The article and the rules are fictional.
ARTICLES = {"post-7": "BEST TEA EVER. Photo from http://example.com/tea"}
RULES = {"link": r"http:", "photo": r"Photo from", "caps": r"[A-Z]{4}"}


# region check
def check(by: str, codes: list[str]) -> Callable:
    def node(state: State) -> State:
        text = ARTICLES.get(state["article_id"], "")
        issues = [
            Issue(code=code, by=by)
            for code in codes
            if re.search(RULES[code], text)
        ]
        return {"issues": issues, "recent": [by]}

    return node
    # endregion


builder = StateGraph(State)
# region nodes
builder.add_node("sensitivity_check", check("sensitivity", ["link"]))
builder.add_node("copyright_check", check("copyright", ["link", "photo"]))
builder.add_node("format_check", check("format", ["link", "caps"]))
# endregion
builder.add_edge(START, "sensitivity_check")
builder.add_edge("sensitivity_check", "copyright_check")
builder.add_edge("copyright_check", "format_check")
builder.add_edge("format_check", END)
graph = builder.compile()

result = graph.invoke({"article_id": "post-7"})
for issue in result["issues"]:
    print(f"{issue['code']}, found by {issue['by']}")

# region input
history = ["drafted", "edited", "submitted"]
graph.invoke({"article_id": "post-7", "recent": history})
# endregion
