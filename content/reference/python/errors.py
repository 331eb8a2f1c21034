"""The mistake of each program in content/errors, made in Python."""

from graphs import THREAD, adds, build, idle, review, saving
from langgraph.graph import END
from langgraph.types import Command, Overwrite, Send
from pydantic import BaseModel


def concurrent_update():
    note = lambda state: {"notes": ["fine"]}
    return build({"check_facts": note, "check_tone": note}).compile().invoke({})


def double_overwrite():
    replace = lambda state: {"items": Overwrite(["tea"])}
    graph = build({"restore": replace, "add_gift": replace}).compile()
    return graph.invoke({"items": ["coffee"]})


def recursion_limit():
    return build({"search": idle}, ">search search>search").compile().invoke({})


def unknown_route():
    builder = build({"detect": idle, "pay_back": idle}, ">detect")
    builder.add_conditional_edges("detect", lambda state: "invoice", {"refund": "pay_back"})
    return builder.compile().invoke({})


def unknown_send():
    builder = build({"list_pages": idle, "check_page": adds("checked")}, ">list_pages")
    builder.add_conditional_edges("list_pages", lambda state: [Send("checkPage", {})], ["check_page"])
    return builder.compile().invoke({})


def invalid_node_return():
    dispatch = lambda state: [Send("check_page", {"page": "home"})]
    return build({"dispatch": dispatch, "check_page": idle}, ">dispatch").compile().invoke({})


def invalid_field():
    return build({"read_form": lambda state: {"quantity": "2"}}).compile().invoke({})


def invalid_input():
    class Order(BaseModel):
        quantity: int

    graph = build({"price": lambda order: {"quantity": order.quantity}}, schema=Order).compile()
    assert graph.invoke({"quantity": "2"}) == {"quantity": 2}
    return graph.invoke({"quantity": "two"})


def unknown_node():
    return build({"pay_back": idle}).add_edge("payback", END).compile()


def unreachable_node():
    detect = lambda state: Command(goto="pay_back")
    return build({"detect": detect, "pay_back": adds("paid")}, ">detect").compile().invoke({})


def duplicate_node():
    return build({"detect": idle}).add_node("detect", idle)


def node_named_like_key():
    return build({"draft": lambda state: {"draft": "Sales rose."}}).compile().invoke({})


def not_compiled():
    return build({"greet": idle}).invoke({})


def stream_not_awaited():
    return list(build({"greet": adds("hello")}).compile().stream({}))


def missing_checkpointer():
    graph = build({"review": review}).compile()
    assert "__interrupt__" in graph.invoke({}, THREAD)
    return graph.get_state(THREAD)


def missing_thread_id():
    return saving(build({"greet": idle})).invoke({})


def resume_without_checkpointer():
    return build({"review": review}).compile().invoke(Command(resume="yes"), THREAD)


def empty_resume():
    graph = saving(build({"review": review}))
    graph.invoke({}, THREAD)
    return graph.invoke(Command(resume=None), THREAD)


def empty_input():
    return saving(build({"greet": idle})).invoke(None, THREAD)


def interrupt_outside_graph():
    return review({})
