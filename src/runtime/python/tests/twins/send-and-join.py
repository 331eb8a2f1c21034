import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send


class Order(TypedDict):
    dishes: list[str]
    table: Annotated[list[str], operator.add]


def take_order(state: Order) -> Command[Literal["cook", "lay_table"]]:
    return Command(goto=[*(Send("cook", {"dish": dish}) for dish in state["dishes"]), "lay_table"])


def serve(state: Order):
    print("上菜：", "、".join(state["table"]))
    return {}


graph = (
    StateGraph(Order)
    .add_node(take_order)
    .add_node("cook", lambda order: {"table": [order["dish"]]})
    .add_node("lay_table", lambda _: {"table": ["筷子"]})
    .add_node("brew_tea", lambda _: {"table": ["龙井茶"]})
    .add_node(serve)
    .add_edge(START, "take_order")
    .add_edge("lay_table", "brew_tea")
    .add_edge(["cook", "brew_tea"], "serve")
    .compile()
)

print(graph.invoke({"dishes": ["麻婆豆腐", "小笼包 🥟"]}))
