import {
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Queue = new StateSchema({
  first: z.number(),
  second: z.number(),
  tickets: z.string(),
});
let issued = 0;

const graph = new StateGraph(Queue)
  .addNode("take_one", () => ({ first: ++issued }))
  .addNode("take_two", () => ({ second: ++issued }))
  .addNode("show", (state) => ({ tickets: `${state.first}, ${state.second}` }))
  .addEdge(START, "take_one")
  .addEdge("take_one", "take_two")
  .addEdge("take_two", "show")
  .compile({ checkpointer: new MemorySaver() });

const thread = { configurable: { thread_id: "queue-1" } };
await graph.invoke({}, thread);

for await (const { next, config } of graph.getStateHistory(thread)) {
  if (!next.includes("take_two")) continue;
  await graph.invoke(null, config);
  break;
}
