import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

// #region state
const OrderState = new StateSchema({
  order_id: z.string(),
  found: z.boolean(),
  status: z.string(),
  answer: z.string(),
  events: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof OrderState.State;
type Update = typeof OrderState.Update;
// #endregion

// #region lookup
// A fictional shop with a single order.
const ORDERS = new Map([["A123", "shipped"]]);

function lookupOrder(state: State): Update {
  const status = ORDERS.get(state.order_id);
  if (!status) return { found: false, events: ["no match"] };
  return { found: true, status, events: ["order found"] };
}
// #endregion

// #region answers
function composeAnswer({ order_id, status }: State): Update {
  const answer = `Order ${order_id} is ${status}.`;
  return { answer, events: ["answered"] };
}

function cannotAnswer({ order_id }: State): Update {
  const answer = `No order ${order_id}. Check the number.`;
  return { answer, events: ["asked to check"] };
}
// #endregion

// #region graph
function routeAfterLookup(state: State) {
  return state.found ? "found" : "missing";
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
// #endregion

// #region run
for (const order_id of ["A123", "X999"]) {
  const result = await graph.invoke({ order_id });
  console.log(result.answer);
}
// #endregion
