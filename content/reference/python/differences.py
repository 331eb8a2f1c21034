"""The Python side of each row in differences.ts that no error or finding already shows."""

from typing import TypedDict

from graphs import THREAD, adds, build, idle, review, saving
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.graph import MessagesState
from langgraph.managed import RemainingSteps
from langgraph.prebuilt import ToolNode
from langgraph.types import Command


def unset_key():
    return build({"read": lambda state: {"answer": state["draft"]}}).compile().invoke({})


def empty_update():
    return list(build({"wait": idle}).compile().stream({}))


def mutation_after_resume():
    def add_gift(state):
        state["items"].append("gift")
        return {}

    graph = saving(build({"add_gift": add_gift, "review": review}, ">add_gift add_gift>review"))
    graph.invoke({"items": ["tea"]}, THREAD)
    return graph.invoke(Command(resume="yes"), THREAD)["items"]


def orphan_node():
    return build({"a": adds("a"), "orphan": adds("orphan")}, ">a").compile().invoke({})


def no_entry():
    return build({"a": idle, "b": idle}, "a>b").compile()


def edge_to_list():
    return build({"a": idle, "b": idle, "c": idle}, ">a").add_edge("a", ["b", "c"]).compile()


def drawing_without_map():
    builder = build({"a": idle, "b": idle, "c": idle}, ">a")
    drawing = builder.add_conditional_edges("a", lambda state: "b").compile().get_graph()
    return sorted(edge.target for edge in drawing.edges if edge.source == "a")


def remaining_steps():
    class Budget(TypedDict):
        remaining_steps: RemainingSteps

    seen = []
    look = lambda state: seen.append(state["remaining_steps"])
    graph = build({"a": look, "b": look, "c": look}, ">a a>b b>c", Budget).compile()
    graph.invoke({}, {"recursion_limit": 10})
    return seen


def limit_in_compile():
    return build({"a": idle}).compile(recursion_limit=5)


def pause_without_checkpointer():
    return [each.value for each in build({"review": review}).compile().invoke({})["__interrupt__"]]


def values_at_pause():
    graph = saving(build({"review": review}))
    return sorted(list(graph.stream({"draft": "x"}, THREAD, stream_mode="values"))[-1])


def tool_throws():
    @tool
    def look_up() -> str:
        """Looks an order up."""
        raise RuntimeError("service down")

    call = AIMessage("", tool_calls=[{"id": "1", "name": "look_up", "args": {}}])
    graph = build({"tools": ToolNode([look_up])}, schema=MessagesState).compile()
    return graph.invoke({"messages": [call]})["messages"][-1].content
