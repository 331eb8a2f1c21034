import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  order_id: z.string(),
  outcome: z.enum(["found", "missing"]),
  status: z.string(),
  answer: z.string(),
});
type State = typeof OrderState.State;
type Update = typeof OrderState.Update;

// A fictional shop with a single order.
const ORDERS = new Map([["A123", "shipped"]]);

function lookupOrder(state: State): Update {
  const status = ORDERS.get(state.order_id);
  if (!status) return { outcome: "missing" };
  return { outcome: "found", status };
}

function composeAnswer({ order_id, status }: State): Update {
  return { answer: `Order ${order_id} is ${status}.` };
}

function cannotAnswer({ order_id }: State): Update {
  return { answer: `No order ${order_id}. Check the number.` };
}

function routeAfterLookup(state: State) {
  return state.outcome;
}

export const graph = new StateGraph(OrderState)
  .addNode("lookup_order", lookupOrder)
  .addNode("compose_answer", composeAnswer)
  .addNode("cannot_answer", cannotAnswer)
  .addEdge(START, "lookup_order")
  .addConditionalEdges("lookup_order", routeAfterLookup, {
    found: "compose_answer",
    missing: "cannot_answer",
  })
  .addEdge("compose_answer", END)
  .addEdge("cannot_answer", END)
  .compile();

const input = { order_id: "A123" };

console.log("updates:");
// #region updates
const updates = await graph.stream(input);
for await (const chunk of updates) console.log(chunk);
// #endregion

console.log("values:");
// #region values
const values = await graph.stream(input, {
  streamMode: "values",
});
for await (const chunk of values) console.log(chunk);
// #endregion
