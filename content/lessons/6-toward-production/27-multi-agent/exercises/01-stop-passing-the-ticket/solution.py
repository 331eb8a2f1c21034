import operator
from collections.abc import Callable
from typing import Annotated, TypedDict

from langgraph.errors import GraphRecursionError
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class State(TypedDict, total=False):
    # Scripted models: whom each agent blames. The others mend it.
    blames: dict[str, str]
    seen: Annotated[list[str], operator.add]
    closed_by: str


TEAM = ["network", "hardware", "accounts"]


def agent(name: str) -> Callable[[State], Command[str]]:
    def handle(state: State) -> Command[str]:
        peer = state["blames"].get(name)
        if not peer:
            update = {"seen": [name], "closed_by": name}
            return Command(update=update, goto=END)
        seen = [*state["seen"], name]
        fresh = peer in TEAM and peer not in seen
        goto = peer if fresh else "human"
        return Command(update={"seen": [name]}, goto=goto)

    return handle


def human(state: State) -> State:
    return {"closed_by": "human"}


builder = StateGraph(State)
for name in TEAM:
    builder.add_node(name, agent(name), destinations=(*TEAM, "human", END))
builder.add_node("human", human)
builder.add_edge(START, "network")
builder.add_edge("human", END)
# The default limit would allow some ten thousand hand-offs.
graph = builder.compile().with_config(recursion_limit=25)

blames = {"network": "hardware", "hardware": "network"}
try:
    print(graph.invoke({"blames": blames}))
except GraphRecursionError as error:
    print(type(error).__name__)
