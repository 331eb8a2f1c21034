from typing import TypedDict

from langgraph.graph import END, START, StateGraph


# region child
class RefundState(TypedDict, total=False):
    price: int
    fee: int
    amount: int


def assess(state: RefundState) -> RefundState:
    return {"fee": state["price"] // 10}


def settle(state: RefundState) -> RefundState:
    return {"amount": state["price"] - state["fee"]}


refund_builder = StateGraph(RefundState)
refund_builder.add_node("assess", assess)
refund_builder.add_node("settle", settle)
refund_builder.add_edge(START, "assess")
refund_builder.add_edge("assess", "settle")
refund_builder.add_edge("settle", END)
refund = refund_builder.compile()
# endregion


class MailState(TypedDict, total=False):
    body: str
    letter: str


def greet(state: MailState) -> MailState:
    return {"letter": f"Hello. {state['body']}"}


def sign(state: MailState) -> MailState:
    return {"letter": f"{state['letter']} The Shop"}


mail_builder = StateGraph(MailState)
mail_builder.add_node("greet", greet)
mail_builder.add_node("sign", sign)
mail_builder.add_edge(START, "greet")
mail_builder.add_edge("greet", "sign")
mail_builder.add_edge("sign", END)
mailer = mail_builder.compile()


# region state
class SupportState(TypedDict, total=False):
    order_id: str
    price: int
    amount: int
    reply: str
    # endregion


# A fictional shop.
PRICES = {"A123": 80}


def lookup_order(state: SupportState) -> SupportState:
    return {"price": PRICES.get(state["order_id"], 0)}


# region wrapper
def notify(state: SupportState) -> SupportState:
    body = f"We refunded {state['amount']} for {state['order_id']}."
    result = mailer.invoke({"body": body})
    return {"reply": result["letter"]}
    # endregion


# region parent
builder = StateGraph(SupportState)
builder.add_node("lookup_order", lookup_order)
builder.add_node("refund", refund)
builder.add_node("notify", notify)
builder.add_edge(START, "lookup_order")
builder.add_edge("lookup_order", "refund")
builder.add_edge("refund", "notify")
builder.add_edge("notify", END)
graph = builder.compile()
# endregion

print(graph.invoke({"order_id": "A123"}))
