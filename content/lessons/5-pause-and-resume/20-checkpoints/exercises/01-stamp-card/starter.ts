import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const StampCard = new StateSchema({
  drink: z.string(),
  stamps: z.number().default(0),
  free: z.boolean().default(false),
  receipt: z.string(),
});
type State = typeof StampCard.State;
type Update = typeof StampCard.Update;

// A fictional cafe: every third drink is free.
function stamp(state: State): Update {
  const stamps = state.stamps + 1;
  if (stamps % 3 === 0) return { stamps, free: true };
  // TODO: is this still enough once the state is saved?
  return { stamps };
}

function charge({ drink, free }: State): Update {
  return { receipt: `${drink}: ${free ? "free" : "paid"}` };
}

export const graph = new StateGraph(StampCard)
  .addNode("stamp", stamp)
  .addNode("charge", charge)
  .addEdge(START, "stamp")
  .addEdge("stamp", "charge")
  .addEdge("charge", END)
  // TODO: remember the stamps between visits.
  .compile();

async function buy(card: string, drink: string) {
  // TODO: keep each card apart.
  const config = { configurable: { thread_id: "cafe" } };
  const { stamps, receipt } = await graph.invoke({ drink }, config);
  console.log(card, stamps, receipt);
}

await buy("card-1", "tea");
await buy("card-1", "latte");
await buy("card-2", "mocha");
await buy("card-1", "cocoa");
await buy("card-1", "tea");
