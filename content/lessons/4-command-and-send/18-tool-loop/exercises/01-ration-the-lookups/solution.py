from typing import Literal

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.tools import tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command

from scripted_model import Reply, ScriptedModel


class State(MessagesState):
    calls: int
    max_calls: int


TOO_MANY = "Too many lookups."


@tool
def get_weather(city: str) -> str:
    """Gives a city's temperature."""
    return f"{city}: {len(city) * 3} C"


# Scripted: "and" joins calls in one reply, "then" starts another.
def script(messages: list[BaseMessage]) -> Reply:
    done = sum(m.type == "ai" for m in messages)
    rounds = messages[0].text.split(" then ")
    if done < len(rounds):
        return [
            {"name": "get_weather", "args": {"city": city}}
            for city in rounds[done].split(" and ")
        ]
    return "; ".join(m.text for m in messages if m.type == "tool")


tools = [get_weather]
model = ScriptedModel(script).bind_tools(tools)


def tool_agent(
    state: State,
) -> Command[Literal["tool_executor", "__end__"]]:
    reply = model.invoke(state["messages"])
    if not reply.tool_calls:
        return Command(update={"messages": [reply]}, goto=END)
    calls = state["calls"] + len(reply.tool_calls)
    if calls > state["max_calls"]:
        refusal = AIMessage(TOO_MANY)
        return Command(update={"messages": [refusal]}, goto=END)
    return Command(
        update={"messages": [reply], "calls": calls},
        goto="tool_executor",
    )


builder = StateGraph(State)
builder.add_node("tool_agent", tool_agent)
builder.add_node("tool_executor", ToolNode(tools))
builder.add_edge(START, "tool_agent")
builder.add_edge("tool_executor", "tool_agent")
graph = builder.compile()

question = {"role": "user", "content": "Oslo and Lima then Cairo"}
result = graph.invoke(
    {"messages": [question], "calls": 0, "max_calls": 5},
    # Stops an endless loop long before the default of 10,007 would.
    {"recursion_limit": 25},
)
print(result["messages"][-1].text)
