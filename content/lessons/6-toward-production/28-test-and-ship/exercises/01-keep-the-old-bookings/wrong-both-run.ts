import {
  Command,
  END,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const checkpointer = new MemorySaver();
const ask = () => ({ agreed: interrupt("Book the room?") === true });

// Version 1 is history. Leave it as it is.
const v1 = new StateGraph(
  new StateSchema({ guest: z.string(), agreed: z.boolean() }),
)
  .addNode("hold_room", () => ({}))
  .addNode("confirm", ask)
  .addEdge(START, "hold_room")
  .addEdge("hold_room", "confirm")
  .addEdge("confirm", END)
  .compile({ checkpointer });

// Version 2 is yours.
const Booking = new StateSchema({
  guest: z.string(),
  guest_name: z.string(),
  agreed: z.boolean(),
  letter: z.string(),
});

function writeLetter(state: typeof Booking.State) {
  const name = state.guest_name ?? state.guest;
  return { letter: `${name}: ${state.agreed ? "booked" : "released"}` };
}

export const graph = new StateGraph(Booking)
  .addNode("hold_room", () => ({}))
  .addNode("confirm", ask)
  .addNode("ask_guest", ask)
  .addNode("write_letter", writeLetter)
  .addEdge(START, "hold_room")
  .addEdge("hold_room", "ask_guest")
  .addEdge("hold_room", "confirm")
  .addEdge("confirm", "write_letter")
  .addEdge("ask_guest", "write_letter")
  .addEdge("write_letter", END)
  .compile({ checkpointer });

// Two guests are asked before the release, and answer after it.
const first = { configurable: { thread_id: "room-1" } };
const second = { configurable: { thread_id: "room-2" } };
await v1.invoke({ guest: "Ada" }, first);
await v1.invoke({ guest: "Bo" }, second);
console.log(await graph.invoke(new Command({ resume: true }), first));
console.log(await graph.invoke(new Command({ resume: false }), second));
