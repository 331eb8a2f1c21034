import operator
import re
from collections.abc import Callable
from typing import Annotated, TypedDict

from langchain_core.messages import BaseMessage
from langchain_core.tools import BaseTool, tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import Command

from scripted_model import Reply, ScriptedModel


class State(TypedDict, total=False):
    request: str
    reports: Annotated[list[str], operator.add]
    turns: int
    choice: str


Node = Callable[[State], State]


# A fictional shop's two services.
@tool
def track_parcel(id: str) -> str:
    """Finds a parcel."""
    return f"{id} is {'lost' if id == 'A123' else 'on its way'}."


@tool
def refund_order(id: str) -> str:
    """Pays an order back."""
    return f"{id} is refunded."


# Scripted: call the tool, then repeat what it said.
def model_for(name: str) -> ScriptedModel:
    def script(messages: list[BaseMessage]) -> Reply:
        last = messages[-1]
        if last.type == "tool":
            return last.text
        ids = re.findall(r"[A-Z]\d+", last.text)
        return [{"name": name, "args": {"id": ids[0]}}]

    return ScriptedModel(script)


def case_file(state: State) -> str:
    return "\n".join([state["request"], *state["reports"]])


# region specialist
def specialist(name: str, own_tool: BaseTool) -> Node:
    model = model_for(own_tool.name).bind_tools([own_tool])

    def think(state: MessagesState) -> MessagesState:
        return {"messages": [model.invoke(state["messages"])]}

    loop = StateGraph(MessagesState)
    loop.add_node("think", think)
    loop.add_node("tools", ToolNode([own_tool]))
    loop.add_edge(START, "think")
    loop.add_conditional_edges("think", tools_condition)
    loop.add_edge("tools", "think")
    agent = loop.compile()

    def consult(state: State) -> State:
        messages = [
            ("system", f"You handle {name} only."),
            ("user", case_file(state)),
        ]
        last = agent.invoke({"messages": messages})["messages"][-1]
        return {"reports": [f"{name}: {last.text}"]}

    return consult
    # endregion


# Scripted: track first, and refund only what is lost.
def pick(messages: list[BaseMessage]) -> Reply:
    known = messages[-1].text
    if "shipping:" not in known:
        return "shipping"
    if "lost" in known and "billing:" not in known:
        return "billing"
    return "done"


lead = ScriptedModel(pick)

# region supervisor
TEAM = ["shipping", "billing"]
MAX_TURNS = 4


def supervisor(state: State) -> Command[str]:
    messages = [
        ("system", f"Say {', '.join(TEAM)} or done."),
        ("user", case_file(state)),
    ]
    choice = lead.invoke(messages).content
    if choice in TEAM and state["turns"] < MAX_TURNS:
        update = {"choice": choice, "turns": state["turns"] + 1}
        return Command(update=update, goto=choice)
    goto = END if choice == "done" else "human"
    return Command(update={"choice": choice}, goto=goto)
    # endregion


def human(state: State) -> State:
    return {"reports": ["A person will take over."]}


# region graph
builder = StateGraph(State)
builder.add_node(
    "supervisor", supervisor, destinations=(*TEAM, "human", END)
)
builder.add_node("shipping", specialist("shipping", track_parcel))
builder.add_node("billing", specialist("billing", refund_order))
builder.add_node("human", human)
builder.add_edge(START, "supervisor")
builder.add_edge("shipping", "supervisor")
builder.add_edge("billing", "supervisor")
builder.add_edge("human", END)
graph = builder.compile()
# endregion

for order_id in ["A123", "B456"]:
    request = f"{order_id} has not come. I want my money back."
    result = graph.invoke({"request": request, "turns": 0})
    print("\n  ".join([request, *result["reports"]]))
