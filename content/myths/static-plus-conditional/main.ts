import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  found: z.boolean(),
  replies: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

const graph = new StateGraph(OrderState)
  .addNode("lookup_order", () => ({ found: true }))
  .addNode("answer", () => ({ replies: ["It has shipped."] }))
  .addNode("apologise", () => ({ replies: ["No such order."] }))
  .addEdge(START, "lookup_order")
  .addConditionalEdges(
    "lookup_order",
    (state) => (state.found ? "answer" : END),
    ["answer", END],
  )
  .addEdge("lookup_order", "apologise")
  .compile();

console.log((await graph.invoke({})).replies);
