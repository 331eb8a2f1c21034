import {
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Refund = new StateSchema({ amount: z.number(), approved: z.boolean() });

function review(state: typeof Refund.State): typeof Refund.Update {
  return { approved: interrupt(`Refund ${state.amount}?`) === "yes" };
}

const graph = new StateGraph(Refund)
  .addNode("review", review)
  .addEdge(START, "review")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "refund-1" } };
await graph.invoke({ amount: 40 }, config);
console.log(await graph.invoke(new Command({ resume: null }), config));
