from itertools import count
from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import RetryPolicy


class Call(TypedDict):
    status: str


def dial(failures: int):
    attempts = count(1)

    def attempt(_: Call):
        number = next(attempts)
        if number <= failures:
            raise ConnectionError(f"busy {number}")
        return {"status": f"answered on attempt {number}"}

    return attempt


phone = (
    StateGraph(Call)
    .add_node("dial", dial(2), retry_policy=RetryPolicy(initial_interval=0.001, jitter=False))
    .add_node("redial", dial(9), error_handler=lambda _: {"status": "gave up"})
    .add_edge(START, "dial")
    .add_edge("dial", "redial")
    .add_edge("redial", END)
    .compile()
)

for update in phone.stream({}):
    print(update)

StateGraph(Call).add_node("dial", dial(1)).add_edge(START, "dial").compile().invoke({})
