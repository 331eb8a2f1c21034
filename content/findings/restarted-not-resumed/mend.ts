import {
  Command,
  interrupt,
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Refund = new StateSchema({
  decision: z.string(),
  done: new ReducedValue(
    z.array(z.string()).default(() => []),
    { reducer: (all, more) => [...all, ...more] },
  ),
});

export const graph = new StateGraph(Refund)
  .addNode("prepare", () => ({ done: ["prepared"] }))
  .addNode("approve", () => ({ decision: interrupt("Refund?") }))
  .addEdge(START, "prepare")
  .addEdge("prepare", "approve")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "A123" } };
await graph.invoke({}, config);
console.log(await graph.invoke(new Command({ resume: "yes" }), config));
