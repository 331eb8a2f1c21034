import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  order_id: z.string(),
  found: z.boolean(),
  status: z.string(),
  answer: z.string(),
});
type State = typeof OrderState.State;
type Update = typeof OrderState.Update;

// A fictional shop with a single order.
const ORDERS = new Map([["A123", "shipped"]]);

function lookupOrder(state: State): Update {
  const status = ORDERS.get(state.order_id);
  return status ? { found: true, status } : { found: false };
}

function composeAnswer(state: State): Update {
  return { answer: `Order ${state.order_id} is ${state.status}.` };
}

// #region graph
export const graph = new StateGraph(OrderState)
  .addNode("lookup_order", lookupOrder)
  .addNode("compose_answer", composeAnswer)
  .addEdge(START, "lookup_order")
  .addEdge("lookup_order", "compose_answer") // always
  .addEdge("compose_answer", END)
  .compile();
// #endregion

const result = await graph.invoke({ order_id: "X999" });
console.log(result.answer);
