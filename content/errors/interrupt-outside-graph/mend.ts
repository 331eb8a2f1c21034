import {
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Refund = new StateSchema({ approved: z.boolean() });

function review(): { approved: boolean } {
  return { approved: interrupt("Refund this order?") === "yes" };
}

const graph = new StateGraph(Refund)
  .addNode("review", review)
  .addEdge(START, "review")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "refund-1" } };
await graph.invoke({}, config);
console.log(await graph.invoke(new Command({ resume: "yes" }), config));
