"""A Send and an interrupt, run ahead of any program.

At build time this loads what LangGraph imports late, and proves the adapters. In a new worker
it gets the interpreter's WebAssembly compiled.
"""

import asyncio
import operator
from typing import Annotated, Any, TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send, interrupt


class State(TypedDict):
    items: Annotated[list[str], operator.add]


def rehearse() -> None:
    builder = StateGraph(State)
    builder.add_node("echo", lambda state: state)
    builder.add_node("ask", lambda state: {"items": [interrupt("more?")]})
    builder.add_conditional_edges(START, lambda _: [Send("echo", {"items": [x]}) for x in "ab"])
    builder.add_edge("echo", "ask")
    graph = builder.compile(checkpointer=InMemorySaver())
    config: RunnableConfig = {"configurable": {"thread_id": "1"}}
    graph.invoke({"items": []}, config)
    answer: Command[Any] = Command(resume="c")
    result = asyncio.run(graph.ainvoke(answer, config))
    if result != {"items": ["a", "b", "c"]}:
        raise RuntimeError(f"LangGraph does not work here: the rehearsal gave {result}.")
