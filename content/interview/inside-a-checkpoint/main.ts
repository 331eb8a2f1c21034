import {
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Order = new StateSchema({
  item: z.string(),
  packed: z.boolean(),
  approved: z.boolean(),
  by_air: z.boolean(),
});

const graph = new StateGraph(Order)
  .addNode("pack", () => ({ packed: true }))
  .addNode("approve", () => ({
    approved: interrupt("Ship it?"),
    by_air: interrupt("By air?"),
  }))
  .addEdge(START, "pack")
  .addEdge("pack", "approve")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "order-1" } };
await graph.invoke({ item: "lamp" }, config);

const saved = await graph.getState(config);
console.log("values:", JSON.stringify(saved.values));
console.log("next:", saved.next.join());
console.log("asks:", saved.tasks[0]?.interrupts[0]?.value);
console.log("step:", saved.metadata?.step);
console.log("has an id:", Boolean(saved.config.configurable?.checkpoint_id));
if (saved.parentConfig) {
  const parent = await graph.getState(saved.parentConfig);
  console.log("its parent's next:", parent.next.join());
}

// The node asks again. The thread is still waiting, yet `next` is empty.
await graph.invoke(new Command({ resume: true }), config);
const { next, tasks } = await graph.getState(config);
console.log(`${next.length} next, but asks: ${tasks[0]?.interrupts[0]?.value}`);
