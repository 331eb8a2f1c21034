import {
  END,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  order_id: z.string(),
  found: z.boolean(),
  status: z.string(),
});

function lookupOrder(state: typeof OrderState.State) {
  if (state.order_id !== "A123") return { found: false };
  return { found: true, status: "shipped" };
}

const graph = new StateGraph(OrderState)
  .addNode("lookup_order", lookupOrder)
  .addEdge(START, "lookup_order")
  .addEdge("lookup_order", END)
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "chat-1" } };
for (const order_id of ["A123", "X999"]) {
  console.log(await graph.invoke({ order_id }, config));
}
