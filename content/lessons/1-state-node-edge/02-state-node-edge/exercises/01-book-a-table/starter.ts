import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Booking = new StateSchema({
  guests: z.number(),
  available: z.boolean(),
  table: z.string(),
  reply: z.string(),
});
type State = typeof Booking.State;
type Update = typeof Booking.Update;

// A fictional restaurant with two free tables.
function freeTable(guests: number): string | undefined {
  if (guests <= 2) return "window";
  if (guests <= 6) return "garden";
  return undefined;
}

function findTable(state: State): Update {
  const table = freeTable(state.guests);
  console.log("Free table:", table);
  // TODO: write what was found to the state.
  return {};
}

function confirm(state: State): Update {
  return { reply: `The ${state.table} table is yours.` };
}

// TODO: write the "decline" node, and a router.

export const graph = new StateGraph(Booking)
  .addNode("find_table", findTable)
  .addNode("confirm", confirm)
  .addEdge(START, "find_table")
  // TODO: choose between "confirm" and "decline".
  .addEdge("find_table", "confirm")
  .addEdge("confirm", END)
  .compile();

for (const guests of [2, 9]) {
  const result = await graph.invoke({ guests });
  console.log(result.reply);
}
