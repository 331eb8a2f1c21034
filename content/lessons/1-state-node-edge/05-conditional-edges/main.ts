import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

// #region state
const OrderState = new StateSchema({
  user_id: z.string(),
  order_id: z.string(),
  outcome: z.enum(["found", "missing", "error"]),
  status: z.string(),
  answer: z.string(),
});
// #endregion
type State = typeof OrderState.State;
type Update = typeof OrderState.Update;

// A fictional order service, which times out on B456.
const ORDERS = new Map([
  ["A123", { owner: "u1", status: "shipped" }],
  ["B456", { owner: "u1", status: "packed" }],
]);

async function fetchOrder(order_id: string) {
  if (order_id === "B456") throw new Error("timed out");
  return ORDERS.get(order_id);
}

// #region lookup
async function lookupOrder(state: State): Promise<Update> {
  try {
    const order = await fetchOrder(state.order_id);
    if (!order) return { outcome: "missing" };
    // #region owner
    if (order.owner !== state.user_id) {
      return { outcome: "missing" };
    }
    // #endregion
    return { outcome: "found", status: order.status };
  } catch {
    return { outcome: "error" };
  }
}
// #endregion

function composeAnswer({ order_id, status }: State): Update {
  return { answer: `Order ${order_id} is ${status}.` };
}

function cannotAnswer({ order_id }: State): Update {
  return { answer: `No order ${order_id}. Check the number.` };
}

function reportOutage({ order_id }: State): Update {
  return { answer: `Cannot check ${order_id} now. Try later.` };
}

// #region graph
function routeAfterLookup(state: State) {
  return state.outcome;
}

export const graph = new StateGraph(OrderState)
  .addNode("lookup_order", lookupOrder)
  .addNode("compose_answer", composeAnswer)
  .addNode("cannot_answer", cannotAnswer)
  .addNode("report_outage", reportOutage)
  .addEdge(START, "lookup_order")
  .addConditionalEdges("lookup_order", routeAfterLookup, {
    found: "compose_answer",
    missing: "cannot_answer",
    error: "report_outage",
  })
  .addEdge("compose_answer", END)
  .addEdge("cannot_answer", END)
  .addEdge("report_outage", END)
  .compile();
// #endregion

for (const input of [
  { user_id: "u1", order_id: "A123" },
  { user_id: "u1", order_id: "X999" },
  { user_id: "u1", order_id: "B456" },
  { user_id: "u2", order_id: "A123" },
]) {
  const { answer } = await graph.invoke(input);
  console.log(`To ${input.user_id}: ${answer}`);
}
