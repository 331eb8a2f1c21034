import asyncio
import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph


# region state
class State(TypedDict, total=False):
    article: str
    issues: Annotated[list[str], operator.add]
    seen: list[str]
    verdict: Literal["pass", "reject"]
    # endregion


async def check_format(state: State) -> State:
    return {"issues": ["format"] if "!!" in state["article"] else []}


async def check_copyright(state: State) -> State:
    await asyncio.sleep(0.1)  # stands in for a call to a slow service
    return {"issues": ["copyright"] if "©" in state["article"] else []}


# region slowest
async def check_sensitivity(state: State) -> State:
    await asyncio.sleep(0.2)  # the other two finish meanwhile
    flagged = "password" in state["article"]
    return {
        "issues": ["sensitivity"] if flagged else [],
        "seen": state["issues"],
    }
    # endregion


def report(state: State) -> State:
    return {"verdict": "reject" if state["issues"] else "pass"}


builder = StateGraph(State)
builder.add_node("sensitivity_check", check_sensitivity)
builder.add_node("copyright_check", check_copyright)
builder.add_node("format_check", check_format)
builder.add_node("report", report)
# region edges
builder.add_edge(START, "sensitivity_check")
builder.add_edge(START, "copyright_check")
builder.add_edge(START, "format_check")
builder.add_edge("sensitivity_check", "report")
builder.add_edge("copyright_check", "report")
builder.add_edge("format_check", "report")
# endregion
builder.add_edge("report", END)
graph = builder.compile()


async def main() -> None:
    start: State = {"article": "My password is tulip!! © Acme"}
    async for chunk in graph.astream(start, stream_mode="updates"):
        print(*chunk, "finished")


asyncio.run(main())
