from typing import Literal

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.tools import tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command

from scripted_model import Reply, ScriptedModel


@tool
def track_parcel(id: str) -> str:
    """Says where a parcel is."""
    return "in Leeds"


def script(messages: list[BaseMessage]) -> Reply:
    places = [m.text for m in messages if m.type == "tool"]
    if places:
        return f"It is {places[0]}."
    return [{"name": "track_parcel", "args": {"id": "P7"}}]


tools = [track_parcel]
model = ScriptedModel(script).bind_tools(tools)


def has_calls(message: BaseMessage) -> bool:
    return isinstance(message, AIMessage) and bool(message.tool_calls)


# region agent
def tool_agent(
    state: MessagesState,
) -> Command[Literal["tool_executor", "__end__"]]:
    reply = model.invoke(state["messages"])
    more = any(has_calls(m) for m in [*state["messages"], reply])
    return Command(
        update={"messages": [reply]},
        goto="tool_executor" if more else END,
    )
    # endregion


builder = StateGraph(MessagesState)
builder.add_node("tool_agent", tool_agent)
builder.add_node("tool_executor", ToolNode(tools))
builder.add_edge(START, "tool_agent")
builder.add_edge("tool_executor", "tool_agent")
graph = builder.compile()

question = {"role": "user", "content": "Where is P7?"}
# The default limit would let this go on for 10,007 steps.
result = graph.invoke({"messages": [question]}, {"recursion_limit": 25})
print(result["messages"][-1].text)
