import {
  Command,
  END,
  getWriter,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Booking = new StateSchema({
  route: z.string(),
  fare: z.number(),
  accepted: z.boolean(),
  charged: z.number().default(0),
});
type State = typeof Booking.State;
type Update = typeof Booking.Update;

// A fictional airline. A route's fare goes up each time it is quoted.
const quotes = new Map<string, number>();
function quoteFare(route: string) {
  const fare = (quotes.get(route) ?? 90) + 10;
  quotes.set(route, fare);
  getWriter()?.(`quoted ${route}`);
  return fare;
}

function confirm({ route }: State): Update {
  const fare = quoteFare(route);
  const accepted = interrupt({ route, fare }) === true;
  return { fare, accepted };
}

function afterConfirm({ accepted }: State) {
  return accepted ? "charge" : END;
}

export const graph = new StateGraph(Booking)
  .addNode("confirm", confirm)
  .addNode("charge", ({ fare }) => ({ charged: fare }))
  .addEdge(START, "confirm")
  .addConditionalEdges("confirm", afterConfirm, ["charge", END])
  .addEdge("charge", END)
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "booking-1" } };
await graph.invoke({ route: "Oslo-Rome" }, config);
const { tasks } = await graph.getState(config);
console.log("shown:", tasks[0]?.interrupts[0]?.value);
const { charged } = await graph.invoke(new Command({ resume: true }), config);
console.log("charged:", charged);
