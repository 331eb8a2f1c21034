"""The mistake of each program in content/findings, made in Python."""

from typing import Annotated, TypedDict

from graphs import THREAD, adds, build, idle, review, saving
from langgraph.graph import END, START
from langgraph.types import Command, interrupt


def undeclared_key():
    return build({"lookup_order": lambda state: {"anwser": "shipped"}}).compile().invoke({"items": []})


def mutated_state():
    def add_gift(state):
        state["items"].append("gift")
        return {}

    graph = build({"add_gift": add_gift}).compile()
    return list(graph.stream({"items": ["tea"]})), graph.invoke({"items": ["tea"]})


def mutating_reducer():
    def extend(current, update):
        current.extend(update)
        return current

    class Cart(TypedDict):
        items: Annotated[list[str], extend]

    builder = build({"add_gift": adds("gift")}, schema=Cart)
    builder.add_conditional_edges("add_gift", lambda state: END)
    return builder.compile().invoke({"items": ["tea"]})


def duplicated_items():
    ship = lambda state: {"items": [*state["items"], "shipped"]}
    return build({"ship": ship}).compile().invoke({"items": ["paid"]})


def empty_list_kept():
    return build({"clear_cart": lambda state: {"items": []}}).compile().invoke({"items": ["tea"]})


def join_ran_twice():
    nodes = {name: adds(name) for name in ["salad", "knead", "bake", "serve"]}
    return build(nodes, ">salad >knead knead>bake salad>serve bake>serve").compile().invoke({})


def join_never_ran():
    builder = build({name: adds(name) for name in ["pack", "write_card", "ship"]}, ">pack")
    return builder.add_edge(["pack", "write_card"], "ship").compile().invoke({})


def goto_plus_edge():
    triage = lambda state: Command(goto="review")
    nodes = {"triage": triage, "review": adds("held"), "pay": adds("paid")}
    return build(nodes, ">triage triage>pay").compile().invoke({})


def unknown_destination():
    builder = build({"detect": idle, "refunds": adds("refunded")}, ">detect")
    return builder.add_conditional_edges("detect", lambda state: "refund").compile().invoke({})


def empty_fan_out():
    builder = build({"audit": idle, "report": adds("report")}, "audit>report")
    return builder.add_conditional_edges(START, lambda state: [], ["audit"]).compile().invoke({"items": []})


def limit_misplaced():
    builder = build({"read": lambda state: {"quantity": state["quantity"] + 1}})
    builder.add_conditional_edges("read", lambda state: "read" if state["quantity"] < 30 else END)
    return builder.compile().invoke({"quantity": 0}, {"configurable": {"recursion_limit": 5}})


def swallowed_interrupt():
    def approve(state):
        try:
            return review(state)
        except Exception:
            return {"answer": "unavailable"}

    return saving(build({"approve": approve})).invoke({}, THREAD)


def node_reran():
    sent = []

    def approve(state):
        sent.append("email")
        return review(state)

    graph = saving(build({"approve": approve}))
    graph.invoke({}, THREAD)
    graph.invoke(Command(resume="yes"), THREAD)
    return sent


def one_answer_many_pauses():
    ask = lambda state: {"items": [interrupt("Agreed?")]}
    graph = saving(build({"ask_refund": ask, "ask_voucher": ask}))
    graph.invoke({}, THREAD)
    return graph.invoke(Command(resume="yes"), THREAD)


def restarted_not_resumed():
    graph = saving(build({"prepare": adds("prepared"), "approve": review}, ">prepare prepare>approve"))
    graph.invoke({}, THREAD)
    return graph.invoke({"answer": "yes"}, THREAD)["items"]
