from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.types import Command, interrupt

# A fictional box office. Holding a seat twice fails.
held: set[str] = set()


@task
def hold_seat(seat: str) -> str:
    if seat in held:
        return f"{seat} is taken"
    held.add(seat)
    return f"{seat} is yours"


@task
def release_seat(seat: str) -> None:
    held.discard(seat)


@entrypoint(checkpointer=InMemorySaver())
def booking(seats: list[str]) -> list[str]:
    futures = [hold_seat(seat) for seat in seats]
    holds = [future.result() for future in futures]
    answer = interrupt(holds)
    if answer == "yes":
        return holds
    for seat in seats:
        if f"{seat} is yours" in holds:
            release_seat(seat).result()
    return []


graph = booking  # The checks call it by this name.

config = {"configurable": {"thread_id": "tonight"}}
graph.invoke(["A1", "A2"], config)
print(graph.invoke(Command(resume="yes"), config))
