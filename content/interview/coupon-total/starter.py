from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    subtotal: float
    coupon: str
    percent_off: int
    total: float


COUPONS = {"TEN": 10, "HALF": 50, "GIFT": 100}


def read_coupon(state: State) -> dict:
    coupon = state.get("coupon", "").upper()
    if coupon not in COUPONS:
        return {}
    return {"coupon": coupon, "percentOff": COUPONS[coupon]}


def price(state: State) -> dict:
    subtotal, percent_off = state["subtotal"], state.get("percent_off")
    total = percent_off and subtotal - subtotal * percent_off / 100
    return {"total": total or subtotal}


builder = StateGraph(State)
builder.add_node("read_coupon", read_coupon)
builder.add_node("price", price)
builder.add_edge(START, "read_coupon")
builder.add_edge("read_coupon", "price")
builder.add_edge("price", END)
graph = builder.compile()

print(graph.invoke({"subtotal": 80, "coupon": "ten"}))
