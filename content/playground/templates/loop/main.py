from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    square: float
    guess: float = 1
    tries: int = 0


def improve(state: State) -> dict:
    return {
        "guess": (state.guess + state.square / state.guess) / 2,
        "tries": state.tries + 1,
    }


# A loop needs two ways out: success, and a budget that is spent.
def judge(state: State) -> str:
    close = abs(state.guess**2 - state.square) < 0.001
    return "finish" if close or state.tries >= 10 else "again"


builder = StateGraph(State)
builder.add_node("improve", improve)
builder.add_edge(START, "improve")
builder.add_conditional_edges(
    "improve", judge, {"again": "improve", "finish": END}
)
graph = builder.compile()

result = graph.invoke({"square": 9})
print(f"{result['guess']:.3f} after {result['tries']} tries")
