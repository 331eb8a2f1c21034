import re
from typing import Literal

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import Command, interrupt

from scripted_model import Reply, ScriptedModel


@tool
def refund(id: str) -> str:
    """Pays an order back."""
    return f"{id} is refunded."


# A fictional provider, which checks each request before it replies.
def provider(messages: list[BaseMessage]) -> Reply:
    replies = [m for m in messages if isinstance(m, AIMessage)]
    asked = [call["id"] for m in replies for call in m.tool_calls]
    got = [m.tool_call_id for m in messages if isinstance(m, ToolMessage)]
    if sorted(asked) != sorted(got):
        raise RuntimeError("400 Bad Request")

    last = messages[-1]
    if last.type == "tool":
        return last.text
    orders = re.findall(r"[A-Z]\d+", last.text)
    calls = [{"name": "refund", "args": {"id": id}} for id in orders]
    return calls or "How can I help?"


model = ScriptedModel(provider).bind_tools([refund])


def agent(state: MessagesState) -> MessagesState:
    return {"messages": [model.invoke(state["messages"])]}


def review(state: MessagesState) -> Command[Literal["tools", "__end__"]]:
    calls = state["messages"][-1].tool_calls
    if interrupt([call["args"]["id"] for call in calls]) is True:
        return Command(goto="tools")
    # Every call needs a result, even one that was never run.
    results = [
        ToolMessage("Declined.", tool_call_id=c["id"]) for c in calls
    ]
    sorry = AIMessage("That was not approved.")
    return Command(update={"messages": [*results, sorry]}, goto=END)


builder = StateGraph(MessagesState)
builder.add_node("agent", agent)
builder.add_node("review", review)
builder.add_node("tools", ToolNode([refund]))
builder.add_edge(START, "agent")
builder.add_conditional_edges(
    "agent", tools_condition, {"tools": "review", END: END}
)
builder.add_edge("tools", "agent")
graph = builder.compile(checkpointer=InMemorySaver())

config = {"configurable": {"thread_id": "chat-1"}}


def say(content: str) -> MessagesState:
    message = {"role": "user", "content": content}
    return graph.invoke({"messages": [message]}, config)


say("Please refund A123.")
graph.invoke(Command(resume=False), config)
try:
    print(say("Hello?")["messages"][-1].text)
except RuntimeError as error:
    print("Error:", error)
