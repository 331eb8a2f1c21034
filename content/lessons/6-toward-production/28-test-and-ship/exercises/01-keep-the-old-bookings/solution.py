from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt

checkpointer = InMemorySaver()


def hold_room(state: object) -> None:
    pass


def ask(state: object) -> dict[str, bool]:
    return {"agreed": interrupt("Book the room?") is True}


# Version 1 is history. Leave it as it is.
class OldBooking(TypedDict, total=False):
    guest: str
    agreed: bool


old = StateGraph(OldBooking)
old.add_node("hold_room", hold_room)
old.add_node("confirm", ask)
old.add_edge(START, "hold_room")
old.add_edge("hold_room", "confirm")
old.add_edge("confirm", END)
v1 = old.compile(checkpointer=checkpointer)


# Version 2 is yours.
class Booking(TypedDict, total=False):
    guest: str
    guest_name: str
    agreed: bool
    letter: str


def write_letter(state: Booking) -> Booking:
    name = state.get("guest_name") or state["guest"]
    news = "booked" if state["agreed"] else "released"
    return {"letter": f"{name}: {news}"}


builder = StateGraph(Booking)
builder.add_node("hold_room", hold_room)
builder.add_node("confirm", ask)
builder.add_node("ask_guest", ask)
builder.add_node("write_letter", write_letter)
builder.add_edge(START, "hold_room")
builder.add_edge("hold_room", "ask_guest")
builder.add_edge("ask_guest", "write_letter")
builder.add_edge("confirm", "write_letter")
builder.add_edge("write_letter", END)
graph = builder.compile(checkpointer=checkpointer)

# Two guests are asked before the release, and answer after it.
first = {"configurable": {"thread_id": "room-1"}}
second = {"configurable": {"thread_id": "room-2"}}
v1.invoke({"guest": "Ada"}, first)
v1.invoke({"guest": "Bo"}, second)
print(graph.invoke(Command(resume=True), first))
print(graph.invoke(Command(resume=False), second))
