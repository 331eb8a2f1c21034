import asyncio
import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    article: str
    issues: Annotated[list[str], operator.add]
    published: bool


async def check_format(state: State) -> State:
    return {"issues": ["format"] if "!!" in state["article"] else []}


async def check_sensitivity(state: State) -> State:
    await asyncio.sleep(0.2)  # stands in for a call to a slow service
    flagged = "password" in state["article"]
    return {"issues": ["sensitivity"] if flagged else []}


# region graph
def route(state: State) -> str:
    print("the router sees", state["issues"])
    return END if state["issues"] else "publish"


builder = StateGraph(State)
builder.add_node("format_check", check_format)
builder.add_node("sensitivity_check", check_sensitivity)
builder.add_node("publish", lambda state: {"published": True})
builder.add_edge(START, "format_check")
builder.add_edge(START, "sensitivity_check")
builder.add_conditional_edges("sensitivity_check", route, ["publish", END])
graph = builder.compile()
# endregion

start: State = {"article": "Hello!!", "published": False}
print(asyncio.run(graph.ainvoke(start)))
