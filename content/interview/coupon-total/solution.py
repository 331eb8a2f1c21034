from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    subtotal: float
    coupon: str
    percent_off: int
    total: float


COUPONS = {"TEN": 10, "HALF": 50, "GIFT": 100}


def read_coupon(state: State) -> State:
    coupon = state.get("coupon", "").upper()
    if coupon not in COUPONS:
        return {}
    return {"coupon": coupon, "percent_off": COUPONS[coupon]}


def price(state: State) -> State:
    subtotal, percent_off = state["subtotal"], state.get("percent_off", 0)
    return {"total": subtotal - subtotal * percent_off / 100}


builder = StateGraph(State)
builder.add_node("read_coupon", read_coupon)
builder.add_node("price", price)
builder.add_edge(START, "read_coupon")
builder.add_edge("read_coupon", "price")
builder.add_edge("price", END)
graph = builder.compile()

print(graph.invoke({"subtotal": 80, "coupon": "ten"}))
