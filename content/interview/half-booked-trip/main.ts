import {
  Command,
  END,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import type { NodeError } from "@langchain/langgraph";
import { z } from "zod";

const Trip = new StateSchema({
  trip_id: z.string(),
  status: z.enum(["booked", "cancelled", "needs_person"]),
  reason: z.string(),
});
type State = typeof Trip.State;

class NoReply extends Error {}

// Fictional suppliers. Each books once for a key, and cancels by that key.
const bookings = new Set<string>();

function book(key: string) {
  if (key === "T2:hotel" || key === "T4:hotel") throw new Error("sold out");
  bookings.add(key);
  if (key === "T3:hotel") throw new NoReply("no reply");
}

function cancel(key: string) {
  if (key === "T4:flight") throw new NoReply("no reply");
  bookings.delete(key);
}

const booking = (part: string) => (state: State) => {
  book(`${state.trip_id}:${part}`);
  return {};
};

// A call that failed may still have booked, so it is cancelled too.
function undo({ trip_id }: State) {
  for (const part of ["hotel", "flight"]) cancel(`${trip_id}:${part}`);
  return { status: "cancelled" as const };
}

const orElse = (goto: string) => ({
  timeout: 10_000,
  retryPolicy: {
    maxAttempts: 3,
    retryOn: (error: Error) =>
      error instanceof NoReply || error.name === "NodeTimeoutError",
    initialInterval: 1,
    jitter: false,
    logWarning: false,
  },
  errorHandler: (_state: State, { node, error }: NodeError) =>
    new Command({ update: { reason: `${node}: ${error.message}` }, goto }),
  ends: [goto],
});

export const graph = new StateGraph(Trip)
  .addNode("book_flight", booking("flight"), orElse("undo"))
  .addNode("book_hotel", booking("hotel"), orElse("undo"))
  .addNode("confirm", () => ({ status: "booked" as const }))
  .addNode("undo", undo, orElse("escalate"))
  .addNode("escalate", () => ({ status: "needs_person" as const }))
  .addEdge(START, "book_flight")
  .addEdge("book_flight", "book_hotel")
  .addEdge("book_hotel", "confirm")
  .addEdge("confirm", END)
  .addEdge("undo", END)
  .addEdge("escalate", END)
  .compile({ checkpointer: new MemorySaver() });

for (const trip_id of ["T1", "T2", "T3", "T4"]) {
  const config = { configurable: { thread_id: trip_id } };
  const { status } = await graph.invoke({ trip_id }, config);
  const held = [...bookings].filter((key) => key.startsWith(trip_id));
  console.log(`${trip_id}: ${status}, holding ${held.length}`);
}
