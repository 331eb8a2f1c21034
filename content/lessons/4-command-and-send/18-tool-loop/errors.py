from langchain_core.messages import BaseMessage, ToolMessage
from langchain_core.tools import tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from scripted_model import Reply, ScriptedModel


@tool
def track_parcel(id: str) -> str:
    """Says where a parcel is."""
    if id != "P7":
        raise ConnectionError("The courier did not answer.")
    return "in Leeds"


tools = [track_parcel]

# region calls
CALLS = [
    {"name": "track_parcel", "args": {"id": "P7"}},
    # It will raise ConnectionError.
    {"name": "track_parcel", "args": {"id": "P9"}},
    {"name": "track_parcel", "args": {"id": 7}},  # Not a string.
    {"name": "phone_driver", "args": {}},  # No such tool.
]
# endregion


def script(messages: list[BaseMessage]) -> Reply:
    if len(messages) == 1:
        return CALLS
    return "P7 is in Leeds. P9 is unknown."


model = ScriptedModel(script).bind_tools(tools)


# region graph
def tool_agent(state: MessagesState) -> MessagesState:
    return {"messages": [model.invoke(state["messages"])]}


def build(executor: ToolNode) -> CompiledStateGraph:
    builder = StateGraph(MessagesState)
    builder.add_node("tool_agent", tool_agent)
    builder.add_node("tool_executor", executor)
    builder.add_edge(START, "tool_agent")
    builder.add_conditional_edges(
        "tool_agent", tools_condition, {"tools": "tool_executor", END: END}
    )
    builder.add_edge("tool_executor", "tool_agent")
    return builder.compile()
    # endregion


def ask(agent: CompiledStateGraph) -> None:
    question = {"role": "user", "content": "Where are P7 and P9?"}
    try:
        result = agent.invoke({"messages": [question]})
    except ConnectionError as error:
        print(f"  The run failed. {error}")
        return
    for message in result["messages"]:
        if isinstance(message, ToolMessage):
            print(f"  {message.status}: {message.text.splitlines()[0]}")


graph = build(ToolNode(tools))
print("By default:")
ask(graph)

print("With handle_tool_errors=True:")
ask(build(ToolNode(tools, handle_tool_errors=True)))
