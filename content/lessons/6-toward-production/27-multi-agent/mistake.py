from collections.abc import Callable
from typing import Literal

from langchain_core.messages import BaseMessage, SystemMessage, ToolMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command

from scripted_model import Reply, ScriptedModel

Name = Literal["shipping", "billing"]


class State(MessagesState, total=False):
    active: Name


Node = Callable[[State], Command[str]]


# Scripted agents of a fictional shop.
def shipping_script(messages: list[BaseMessage]) -> Reply:
    if "money back" in messages[-1].text:
        return [{"name": "transfer_to_billing", "args": {}}]
    return "Which parcel shall I track?"


def billing_script(messages: list[BaseMessage]) -> Reply:
    if "card" in messages[-1].text:
        return "Your card it is."
    return "To your card, or as a voucher?"


MODELS = {
    "shipping": ScriptedModel(shipping_script),
    "billing": ScriptedModel(billing_script),
}


# region agent
def agent(name: Name, peer: Name) -> Node:
    about = f"Hands the conversation to {peer}."

    @tool(f"transfer_to_{peer}", description=about)
    def transfer() -> str:
        return ""

    model = MODELS[name].bind_tools([transfer])
    prompt = SystemMessage(f"You handle {name} only.")

    def respond(state: State) -> Command[str]:
        reply = model.invoke([prompt, *state["messages"]])
        if not reply.tool_calls:
            return Command(update={"messages": [reply]}, goto=END)
        result = ToolMessage(
            f"Now with {peer}.",
            tool_call_id=reply.tool_calls[0]["id"],
        )
        update = {"messages": [reply, result], "active": peer}
        return Command(update=update, goto=peer)

    return respond
    # endregion


# region graph
builder = StateGraph(State)
builder.add_node(
    "shipping",
    agent("shipping", "billing"),
    destinations=("billing", END),
)
builder.add_node(
    "billing",
    agent("billing", "shipping"),
    destinations=("shipping", END),
)
builder.add_edge(START, "shipping")
graph = builder.compile(checkpointer=InMemorySaver())
# endregion

config = {"configurable": {"thread_id": "chat-1"}}
for content in ["I want my money back.", "To my card."]:
    result = graph.invoke({"messages": [("user", content)]}, config)
    print(f"> {content}\n{result['messages'][-1].text}")
