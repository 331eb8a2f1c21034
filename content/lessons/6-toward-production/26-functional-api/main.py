from itertools import count

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.types import Command, interrupt

# A fictional help desk, which numbers its tickets.
tickets = count(1)


# region tasks
@task
def open_ticket(order_id: str) -> str:
    ticket = f"T{next(tickets)}"
    print(f"  opened {ticket} for {order_id}")
    return ticket


@task
def pay_refund(ticket: str) -> str:
    print(f"  paid {ticket}")
    return f"refunded under {ticket}"
    # endregion


# region entrypoint
@entrypoint(checkpointer=InMemorySaver())
def refund(order_id: str) -> str:
    ticket = open_ticket(order_id).result()
    answer = interrupt(f"Approve {ticket}?")
    if answer != "yes":
        return f"{ticket} declined"
    return pay_refund(ticket).result()
    # endregion


# region calls
config = {"configurable": {"thread_id": "refund-A123"}}
refund.invoke("A123", config)

approval = Command(resume="yes")
print(refund.invoke(approval, config))
# endregion
