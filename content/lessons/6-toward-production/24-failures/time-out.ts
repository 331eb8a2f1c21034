import {
  Command,
  END,
  START,
  StateGraph,
  StateSchema,
  type NodeError,
  type Runtime,
} from "@langchain/langgraph";
import { z } from "zod";

const RefundState = new StateSchema({
  order_id: z.string(),
  outcome: z.enum(["paid", "unknown"]),
  reason: z.string(),
  payments: z.number(),
});
type State = typeof RefundState.State;
type Update = typeof RefundState.Update;

// A fictional bank. It pays once for each key, or on every
// request that has none. Today its replies never arrive.
const ledger: { order_id: string; key?: string }[] = [];

function refund(
  order_id: string,
  options: { signal: AbortSignal; key?: string },
) {
  const { signal, key } = options;
  const seen = key && ledger.some((paid) => paid.key === key);
  if (!seen) ledger.push({ order_id, key });
  return new Promise<void>((_resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
  });
}

// #region pay
async function payRefund(state: State, { signal }: Runtime): Promise<Update> {
  await refund(state.order_id, { signal });
  return { outcome: "paid" };
}
// #endregion

function giveUp(_state: State, { error }: NodeError) {
  const update: Update = { outcome: "unknown", reason: error.name };
  return new Command({ update, goto: "read_ledger" });
}

function readLedger({ order_id }: State): Update {
  const paid = ledger.filter((each) => each.order_id === order_id);
  return { payments: paid.length };
}

export const graph = new StateGraph(RefundState)
  // #region options
  .addNode("pay_refund", payRefund, {
    timeout: 50,
    retryPolicy: {
      maxAttempts: 3,
      initialInterval: 5,
      jitter: false,
      logWarning: false,
    },
    errorHandler: giveUp,
    ends: ["read_ledger"],
  })
  // #endregion
  .addNode("read_ledger", readLedger)
  .addEdge(START, "pay_refund")
  .addEdge("pay_refund", END)
  .addEdge("read_ledger", END)
  .compile();

console.log(await graph.invoke({ order_id: "A123" }));
