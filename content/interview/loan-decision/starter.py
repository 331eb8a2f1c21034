import asyncio
from typing import Literal, TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    salary: int
    loans: list[int]
    income: int
    debt: int
    decision: str


async def check_income(state: State) -> State:
    await asyncio.sleep(0.03)
    return {"income": state["salary"] * 12}


async def check_debt(state: State) -> State:
    return {"debt": sum(state["loans"])}


# A fictional lender's rule.
def decide(state: State) -> Literal["approve", "decline"]:
    income, debt = state.get("income", 0), state.get("debt", 0)
    return "approve" if debt <= income / 2 else "decline"


builder = StateGraph(State)
builder.add_node("check_income", check_income)
builder.add_node("check_debt", check_debt)
builder.add_node("approve", lambda state: {"decision": "approved"})
builder.add_node("decline", lambda state: {"decision": "declined"})
builder.add_edge(START, "check_income")
builder.add_edge(START, "check_debt")
builder.add_conditional_edges("check_income", decide)
graph = builder.compile()

loan = {"salary": 1000, "loans": [5000, 9000], "income": 0, "debt": 0}
print(asyncio.run(graph.ainvoke(loan)))
