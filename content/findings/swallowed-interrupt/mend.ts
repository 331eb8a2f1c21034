import {
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Refund = new StateSchema({ amount: z.number(), decision: z.string() });

function approve({ amount }: typeof Refund.State) {
  return { decision: interrupt(`Refund ${amount}?`) };
}

export const graph = new StateGraph(Refund)
  .addNode("approve", approve)
  .addEdge(START, "approve")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "A123" } };
console.log(await graph.invoke({ amount: 40 }, config));
