from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.types import Command, interrupt

# A fictional shop: its prices, and the items sent back.
PRICES = {"lamp": 40, "sofa": 900}
returns = ["sofa", "lamp"]


@task
def price_of(item: str) -> int:
    return PRICES[item]


# region entrypoint
@entrypoint(checkpointer=InMemorySaver())
def refund(order_id: str) -> list[str]:
    lines = []
    for item in returns:
        lines.append(f"{item}: {price_of(item).result()}")
    answer = interrupt({"order_id": order_id, "lines": lines})
    return lines if answer == "yes" else []


config = {"configurable": {"thread_id": "refund-A123"}}
refund.invoke("A123", config)

returns.pop(0)  # The customer keeps the sofa after all.

approval = Command(resume="yes")
print(refund.invoke(approval, config))
# endregion
