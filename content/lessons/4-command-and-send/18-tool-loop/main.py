import re
from typing import Literal

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.tools import tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command

from scripted_model import Reply, ScriptedModel


class State(MessagesState):
    rounds: int


# A fictional shop and courier.
PARCELS = {"A123": "P7", "B456": "P9"}
PLACES = {"P7": "in Leeds"}


# region tool
@tool
def find_order(id: str) -> str:
    """Gives the number of an order's parcel."""
    return PARCELS.get(id, "no such order")
    # endregion


@tool
def track_parcel(id: str) -> str:
    """Says where a parcel is."""
    return PLACES.get(id, "pending")


tools = [find_order, track_parcel]


# region model
def script(messages: list[BaseMessage]) -> Reply:
    results = [m.text for m in messages if m.type == "tool"]
    if not results:
        order = re.search(r"[A-Z]\d+", messages[0].text)
        return [{"name": "find_order", "args": {"id": order and order[0]}}]
    parcel, *places = results
    if places and places[-1] != "pending":
        return f"Your parcel is {places[-1]}."
    return [{"name": "track_parcel", "args": {"id": parcel}}]


model = ScriptedModel(script).bind_tools(tools)
# endregion

# region agent
MAX_ROUNDS = 3


def tool_agent(
    state: State,
) -> Command[Literal["tool_executor", "__end__"]]:
    reply = model.invoke(state["messages"])
    if not reply.tool_calls:
        return Command(update={"messages": [reply]}, goto=END)
    if state["rounds"] >= MAX_ROUNDS:
        sorry = AIMessage("I could not find out. Try later.")
        return Command(update={"messages": [sorry]}, goto=END)
    return Command(
        update={"messages": [reply], "rounds": state["rounds"] + 1},
        goto="tool_executor",
    )
    # endregion


# region graph
builder = StateGraph(State)
builder.add_node("tool_agent", tool_agent)
builder.add_node("tool_executor", ToolNode(tools))
builder.add_edge(START, "tool_agent")
builder.add_edge("tool_executor", "tool_agent")
graph = builder.compile()
# endregion

for content in ["Where is A123?", "Where is B456?"]:
    question = {"role": "user", "content": content}
    result = graph.invoke({"messages": [question], "rounds": 0})
    for message in result["messages"]:
        said = message.text
        if isinstance(message, AIMessage) and message.tool_calls:
            call = message.tool_calls[0]
            said = f"{call['name']}({call['args']['id']})"
        print(f"{message.type}: {said}")
