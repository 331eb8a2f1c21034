from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition


@tool
def multiply(a: int, b: int) -> int:
    """Multiplies two numbers."""
    return a * b


call = {"id": "call_1", "name": "multiply", "args": {"a": 12, "b": 34}}

# A scripted model needs no key. It gives these replies, in this order.
replies = [AIMessage("", tool_calls=[call]), AIMessage("It is 408.")]
model = GenericFakeChatModel(messages=iter(replies))

builder = StateGraph(MessagesState)
builder.add_node(
    "model", lambda state: {"messages": [model.invoke(state["messages"])]}
)
builder.add_node("tools", ToolNode([multiply]))
builder.add_edge(START, "model")
builder.add_conditional_edges("model", tools_condition, ["tools", END])
builder.add_edge("tools", "model")
graph = builder.compile()

result = graph.invoke(
    {"messages": [{"role": "user", "content": "What is 12 times 34?"}]}
)
for message in result["messages"][-2:]:
    print(f"{message.type}: {message.text}")
