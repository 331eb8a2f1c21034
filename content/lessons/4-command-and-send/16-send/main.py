import asyncio
import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send

# Fictional checkers: what each objects to, and how many seconds it takes.
RULES = {
    "sensitivity": ("password", 0.2),
    "copyright": ("©", 0.1),
    "format": ("!!", 0.01),
}
CheckType = Literal["sensitivity", "copyright", "format"]


# region state
class State(TypedDict, total=False):
    article: str
    checks: list[CheckType]
    issues: Annotated[list[str], operator.add]
    # endregion


class Job(TypedDict):
    article: str
    check_type: CheckType


# region dispatch
def dispatch(state: State) -> State:
    if "©" in state["article"]:
        return {"checks": ["sensitivity", "copyright", "format"]}
    return {"checks": ["sensitivity", "format"]}


def send_checks(state: State) -> list[Send]:
    article = state["article"]
    return [
        Send(f"{check}_check", Job(article=article, check_type=check))
        for check in state["checks"]
    ]
    # endregion


# region check
async def run_check(job: Job) -> State:
    flags, seconds = RULES[job["check_type"]]
    await asyncio.sleep(seconds)
    print(job["check_type"], "finished")
    flagged = flags in job["article"]
    return {"issues": [job["check_type"]] if flagged else []}
    # endregion


builder = StateGraph(State)
builder.add_node("dispatch", dispatch)
builder.add_node("sensitivity_check", run_check)
builder.add_node("copyright_check", run_check)
builder.add_node("format_check", run_check)
builder.add_edge(START, "dispatch")
# region edge
builder.add_conditional_edges(
    "dispatch",
    send_checks,
    ["sensitivity_check", "copyright_check", "format_check"],
)
# endregion
builder.add_edge("sensitivity_check", END)
builder.add_edge("copyright_check", END)
builder.add_edge("format_check", END)
graph = builder.compile()


async def main() -> None:
    for article in ["My password is tulip!! © Acme", "Hello!!"]:
        result = await graph.ainvoke({"article": article, "checks": []})
        print("issues:", result["issues"])


asyncio.run(main())
