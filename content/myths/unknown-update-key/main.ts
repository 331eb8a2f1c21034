import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  order_id: z.string(),
  status: z.string().default("unknown"),
  carrier: z.string().default("unknown"),
});

function lookupOrder() {
  return { status: "shipped", courier: "Swift Post" };
}

const graph = new StateGraph(OrderState)
  .addNode("lookup_order", lookupOrder)
  .addEdge(START, "lookup_order")
  .addEdge("lookup_order", END)
  .compile();

console.log(await graph.invoke({ order_id: "A123" }));
