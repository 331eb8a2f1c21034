from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_stream_writer
from langgraph.func import entrypoint, task
from langgraph.types import Command, interrupt


@task
def quote(rooms: int):
    get_stream_writer()(f"quoting for {rooms} rooms")
    return rooms * 80


@entrypoint(checkpointer=InMemorySaver())
def booking(rooms: int):
    price = quote(rooms).result()
    return {"price": price, "accepted": interrupt({"price": price})}


config = {"configurable": {"thread_id": "inn"}}
for note in booking.stream(3, config, stream_mode="custom"):
    print(note)
print(booking.invoke(Command(resume=True), config))
