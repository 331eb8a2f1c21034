import {
  Command,
  END,
  START,
  StateGraph,
  StateSchema,
  type NodeError,
  type RetryPolicy,
} from "@langchain/langgraph";
import { z } from "zod";

const OrderState = new StateSchema({
  order_id: z.string(),
  outcome: z.enum(["found", "missing", "error"]),
  status: z.string(),
  reason: z.string(),
  answer: z.string(),
});
type State = typeof OrderState.State;
type Update = typeof OrderState.Update;

class ServiceBusy extends Error {}

// A fictional order service: its replies, call by call.
const REPLIES: Record<string, string[]> = {
  A123: ["busy", "busy", "shipped"],
  B456: ["busy", "busy", "busy", "packed"],
  C789: ["denied"],
};

async function fetchStatus(order_id: string) {
  const reply = REPLIES[order_id]?.shift();
  console.log(`  service, ${order_id}: ${reply ?? "no such order"}`);
  if (reply === "busy") throw new ServiceBusy("service busy");
  if (reply === "denied") throw new Error("access denied");
  return reply;
}

// #region lookup
async function lookupOrder(state: State): Promise<Update> {
  const status = await fetchStatus(state.order_id);
  if (!status) return { outcome: "missing" };
  return { outcome: "found", status };
}

const retryPolicy: RetryPolicy = {
  maxAttempts: 3,
  retryOn: (error) => error instanceof ServiceBusy,
  initialInterval: 5,
  jitter: false,
  logWarning: false,
};
// #endregion

// #region handler
function giveUp(_state: State, { error }: NodeError) {
  const reason = error.message;
  const update: Update = { outcome: "error", reason };
  return new Command({ update, goto: "report_outage" });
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

function routeAfterLookup(state: State) {
  return state.outcome;
}

export const graph = new StateGraph(OrderState)
  // #region options
  .addNode("lookup_order", lookupOrder, {
    retryPolicy,
    errorHandler: giveUp,
    ends: ["report_outage"],
  })
  // #endregion
  .addNode("compose_answer", composeAnswer)
  .addNode("cannot_answer", cannotAnswer)
  .addNode("report_outage", reportOutage)
  .addEdge(START, "lookup_order")
  .addConditionalEdges("lookup_order", routeAfterLookup, {
    found: "compose_answer",
    missing: "cannot_answer",
  })
  .addEdge("compose_answer", END)
  .addEdge("cannot_answer", END)
  .addEdge("report_outage", END)
  .compile();

for (const order_id of ["A123", "B456", "C789", "X999"]) {
  const { answer } = await graph.invoke({ order_id });
  console.log(answer);
}
