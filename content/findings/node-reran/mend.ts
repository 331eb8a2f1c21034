import {
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Refund = new StateSchema({ amount: z.number(), decision: z.string() });

function notify({ amount }: typeof Refund.State) {
  console.log(`Emailed the manager about ${amount}.`);
  return {};
}

function approve({ amount }: typeof Refund.State) {
  return { decision: interrupt(`Refund ${amount}?`) };
}

export const graph = new StateGraph(Refund)
  .addNode("notify", notify)
  .addNode("approve", approve)
  .addEdge(START, "notify")
  .addEdge("notify", "approve")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "A123" } };
await graph.invoke({ amount: 40 }, config);
console.log(await graph.invoke(new Command({ resume: "yes" }), config));
