from typing import Annotated, Literal, TypedDict

from langchain_core.language_models import BaseChatModel
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command, interrupt

from scripted_model import ScriptedModel


class Customer(TypedDict):
    name: str


class Order(TypedDict):
    id: str
    days: int


# region state
class Flags(TypedDict, total=False):
    eligible: bool
    confirmed: bool


def merge(current: Flags, update: Flags) -> Flags:
    return {**current, **update}


class State(TypedDict, total=False):
    customer_info: Customer
    order_info: Order
    process_flags: Annotated[Flags, merge]
    reply: str
    # endregion


# region node
def check_order(state: State) -> State:
    eligible = state["order_info"]["days"] <= 30
    return {"process_flags": {"eligible": eligible}}
    # endregion


def confirm(state: State) -> State:
    answer = interrupt(f"Refund {state['order_info']['id']}?")
    return {"process_flags": {"confirmed": answer is True}}


def after_check(state: State) -> Literal["confirm", "write_reply"]:
    eligible = state["process_flags"]["eligible"]
    return "confirm" if eligible else "write_reply"


# region build
def build_graph(
    model: BaseChatModel,
    checkpointer: BaseCheckpointSaver,
) -> CompiledStateGraph:
    def write_reply(state: State) -> State:
        flags = state["process_flags"]
        agreed = flags.get("eligible") and flags.get("confirmed")
        news = "refund agreed" if agreed else "no refund"
        prompt = f"Tell {state['customer_info']['name']}: {news}"
        return {"reply": model.invoke(prompt).text}

    builder = StateGraph(State)
    builder.add_node("check_order", check_order)
    builder.add_node("confirm", confirm)
    builder.add_node("write_reply", write_reply)
    builder.add_edge(START, "check_order")
    builder.add_conditional_edges("check_order", after_check)
    builder.add_edge("confirm", "write_reply")
    builder.add_edge("write_reply", END)
    return builder.compile(checkpointer=checkpointer)
    # endregion


def check(name: str, actual: object, expected: object) -> None:
    assert actual == expected, f"{name}: got {actual!r}, not {expected!r}"
    print(f"ok: {name}")


# region draw
echo = ScriptedModel(lambda messages: messages[0].text)
graph = build_graph(echo, InMemorySaver())

print(graph.get_graph().draw_mermaid(with_styles=False))
# endregion


# region test-node
def eligible_on(days: int) -> bool:
    update = check_order({"order_info": {"id": "A123", "days": days}})
    return update["process_flags"]["eligible"]


check("day 30 is in time", eligible_on(30), True)
check("day 31 is too late", eligible_on(31), False)
# endregion

# region test-path
config = {"configurable": {"thread_id": "test-1"}}
request: State = {
    "customer_info": {"name": "Ada"},
    "order_info": {"id": "A123", "days": 12},
}
path: list[str] = []
for chunk in graph.stream(request, config):
    path.extend(chunk.keys())
check("it asks first", path, ["check_order", "__interrupt__"])

reply = graph.invoke(Command(resume=True), config)["reply"]
check("yes means a refund", reply, "Tell Ada: refund agreed")
# endregion
