import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

// #region graphs
const Logged = new StateSchema({
  events: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

const refund = new StateGraph(Logged)
  .addNode("settle", () => ({ events: ["refunded"] }))
  .addEdge(START, "settle")
  .compile();

export const graph = new StateGraph(Logged)
  .addNode("lookup_order", () => ({ events: ["found"] }))
  .addNode("refund", refund)
  .addEdge(START, "lookup_order")
  .addEdge("lookup_order", "refund")
  .addEdge("refund", END)
  .compile();
// #endregion

console.log(await graph.invoke({ events: [] }));
