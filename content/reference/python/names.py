"""Uses every Python spelling in names.ts."""

import asyncio
import operator
from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from graphs import THREAD, build, review
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_stream_writer
from langgraph.func import entrypoint, task
from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.runtime import Runtime
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command, Overwrite, RetryPolicy, Send


class Search(TypedDict):
    notes: Annotated[list, operator.add]
    messages: Annotated[list, add_messages]


def building():
    def triage(state) -> Command[Literal["review", "pay"]]:
        get_stream_writer()("triaging")
        return Command(update={"notes": Overwrite([])}, goto="review")

    builder = StateGraph(Search)
    builder.add_node("triage", triage, retry_policy=RetryPolicy(max_attempts=3))
    builder.add_node("review", lambda state: {"notes": ["reviewed"]})
    builder.add_node("pay", lambda state: {})
    builder.add_node("check", lambda state: {"notes": [state["page"]]})
    builder.add_node("report", lambda state: {"notes": ["reported"]}, defer=True)
    builder.add_edge(START, "triage")
    builder.add_edge("review", "report")
    builder.add_conditional_edges("review", lambda state: [Send("check", {"page": "home"})], ["check"])
    graph = builder.compile()
    input, config = {"notes": ["old"]}, {"recursion_limit": 10}
    assert graph.invoke(input, config) == asyncio.run(graph.ainvoke(input, config))
    assert ("custom", "triaging") in graph.stream(input, stream_mode=["updates", "custom"])
    assert "triage -.-> pay" in graph.get_graph().draw_mermaid()
    return graph.invoke(input, config)["notes"]


def pausing():
    graph = build({"review": review}).compile(InMemorySaver(), interrupt_before=["review"])
    graph.invoke({}, THREAD)
    graph.update_state(THREAD, {"quantity": 2})
    graph.invoke(None, THREAD)
    graph.invoke(Command(resume="yes"), THREAD)
    assert next(graph.get_state_history(THREAD)).values == graph.get_state(THREAD).values
    return graph.get_state(THREAD).values


def tools():
    def look_up() -> str:
        """Looks an order up."""
        return "shipped"

    builder = build({"tools": ToolNode([look_up])}, "tools>" + END, Search)
    builder.add_conditional_edges(START, tools_condition)
    call = AIMessage("", tool_calls=[{"id": "1", "name": "look_up", "args": {}}])
    return builder.compile().invoke({"messages": [call]})["messages"][-1].content


def remembering():
    @dataclass
    class Context:
        user_id: str

    def remember(state, runtime: Runtime[Context]):
        runtime.store.put(("users", runtime.context.user_id), "tone", {"brief": True})

    store = InMemoryStore()
    builder = StateGraph(Search, context_schema=Context).add_node("remember", remember)
    builder.add_edge(START, "remember").compile(store=store).invoke({}, context=Context("u1"))
    return store.get(("users", "u1"), "tone").value


def functional():
    @task
    def open_ticket(order_id):
        return f"T-{order_id}"

    @entrypoint()
    def refund(order_id):
        return open_ticket(order_id).result()

    return refund.invoke("C789")
