import {
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Parcel = new StateSchema({
  events: new ReducedValue(
    z.array(z.string()).default(() => []),
    { reducer: (all, more) => [...all, ...more] },
  ),
});

export const graph = new StateGraph(Parcel)
  // The reducer already keeps the old events.
  .addNode("ship", (state) => ({ events: [...state.events, "shipped"] }))
  .addEdge(START, "ship")
  .compile();

console.log(await graph.invoke({ events: ["paid"] }));
