import asyncio

from langchain_core.language_models.fake_chat_models import FakeListChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode

model = FakeListChatModel(responses=["Rain."])
call = {"id": "call-1", "name": "forecast", "args": {"city": "Bergen"}}


@tool
def forecast(city: str) -> str:
    """Tomorrow's weather"""
    return f"rain in {city}"


async def answer(state: MessagesState):
    return {"messages": [await model.ainvoke(state["messages"])]}


graph = (
    StateGraph(MessagesState)
    .add_node("plan", lambda _: {"messages": [AIMessage("", tool_calls=[call])]})
    .add_node("tools", ToolNode([forecast]))
    .add_node("answer", answer)
    .add_edge(START, "plan")
    .add_edge("plan", "tools")
    .add_edge("tools", "answer")
    .compile()
)


async def main():
    question = {"messages": [{"role": "user", "content": "Umbrella?"}]}
    async for message, _ in graph.astream(question, stream_mode="messages"):
        print(f"{type(message).__name__}({message.text})", end=" ")
    print()


asyncio.run(main())
