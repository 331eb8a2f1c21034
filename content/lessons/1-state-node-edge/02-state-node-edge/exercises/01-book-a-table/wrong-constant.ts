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
  return table ? { available: true, table: "window" } : { available: false };
}

function confirm(state: State): Update {
  return { reply: `The ${state.table} table is yours.` };
}

function decline(state: State): Update {
  return { reply: `Sorry, no table for ${state.guests}.` };
}

function routeAfterFind(state: State) {
  return state.available ? "available" : "full";
}

export const graph = new StateGraph(Booking)
  .addNode("find_table", findTable)
  .addNode("confirm", confirm)
  .addNode("decline", decline)
  .addEdge(START, "find_table")
  .addConditionalEdges("find_table", routeAfterFind, {
    available: "confirm",
    full: "decline",
  })
  .addEdge("confirm", END)
  .addEdge("decline", END)
  .compile();

for (const guests of [2, 9]) {
  const result = await graph.invoke({ guests });
  console.log(result.reply);
}
