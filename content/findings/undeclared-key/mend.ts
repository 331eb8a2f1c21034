import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Order = new StateSchema({ order_id: z.string(), status: z.string() });

function lookupOrder({ order_id }: typeof Order.State) {
  return { order_id: order_id.toUpperCase(), status: "shipped" };
}

export const graph = new StateGraph(Order)
  .addNode("lookup_order", lookupOrder)
  .addEdge(START, "lookup_order")
  .compile();

console.log(await graph.invoke({ order_id: "a123" }));
