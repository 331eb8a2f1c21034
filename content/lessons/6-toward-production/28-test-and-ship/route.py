import json
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt
from pydantic import BaseModel, Field, StrictBool, ValidationError


class State(TypedDict, total=False):
    order_id: str
    confirmed: bool
    reply: str


def confirm(state: State) -> State:
    answer = interrupt(f"Refund {state['order_id']}?")
    return {"confirmed": answer is True}


def write_reply(state: State) -> State:
    agreed = state["confirmed"]
    return {"reply": "Refund agreed." if agreed else "No refund."}


builder = StateGraph(State)
builder.add_node("confirm", confirm)
builder.add_node("write_reply", write_reply)
builder.add_edge(START, "confirm")
builder.add_edge("confirm", "write_reply")
builder.add_edge("write_reply", END)
graph = builder.compile(checkpointer=InMemorySaver())

Response = tuple[int, dict[str, str]]


# region route
class Body(BaseModel):
    order_id: str = Field(pattern=r"^[A-Z][0-9]{3}$")
    # A plain bool would take "yes" for True.
    answer: StrictBool | None = None


def post_refund(text: str, user: str) -> Response:
    try:
        body = Body.model_validate_json(text)
    except ValidationError:
        return 400, {"error": "Bad order_id or answer."}
    thread_id = f"{user}:{body.order_id}"
    config = {"configurable": {"thread_id": thread_id}}

    saved = graph.get_state(config)
    if body.answer is None:
        if not saved.created_at:
            graph.invoke({"order_id": body.order_id}, config)
    elif saved.interrupts:
        graph.invoke(Command(resume=body.answer), config)
    else:
        return 409, {"error": "Nothing is waiting for an answer."}

    saved = graph.get_state(config)
    if saved.interrupts:
        return 200, {"question": saved.interrupts[0].value}
    return 200, {"reply": saved.values["reply"]}
    # endregion


def post(user: str, body: dict[str, object]) -> None:
    status, response = post_refund(json.dumps(body), user)
    print(user, status, json.dumps(response))


# region calls
post("ada", {"order_id": "A123"})
post("bob", {"order_id": "A123", "answer": True})
post("ada", {"order_id": "A123", "answer": "yes"})
post("ada", {"order_id": "A123", "answer": True})
post("ada", {"order_id": "A123", "answer": True})
# endregion
