import {
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const TripState = new StateSchema({
  done: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

const graph = new StateGraph(TripState)
  .addNode("plan", () => ({ done: ["plan"] }))
  .addNode("flight", () => ({ done: ["flight"] }))
  .addNode("hotel", () => ({ done: ["hotel"] }))
  .addEdge(START, "plan")
  .addEdge("plan", "flight")
  .addEdge("plan", "hotel")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "trip-1" } };
await graph.invoke({}, config);

// Newest first.
for await (const { metadata, values } of graph.getStateHistory(config)) {
  console.log(`step ${metadata?.step}:`, values.done);
}
