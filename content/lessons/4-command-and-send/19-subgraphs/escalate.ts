import { Command, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const shared = { price: z.number(), amount: z.number(), status: z.string() };
const RefundState = new StateSchema(shared);
const SupportState = new StateSchema({ ...shared, reply: z.string() });
type Refund = typeof RefundState.State;

// #region child
function assess({ price }: Refund) {
  return { amount: price - price / 10, status: "assessed" };
}

function settle({ amount }: Refund) {
  if (amount <= 100) return { status: "paid" };
  return new Command({
    graph: Command.PARENT,
    goto: "manager",
    update: { amount },
  });
}
// #endregion

const refund = new StateGraph(RefundState)
  .addNode("assess", assess)
  .addNode("settle", settle)
  .addEdge(START, "assess")
  .addEdge("assess", "settle")
  .compile();

// #region parent
export const graph = new StateGraph(SupportState)
  .addNode("refund", refund, { ends: ["manager"] })
  .addNode("manager", ({ amount }) => ({
    reply: `A manager will review ${amount}.`,
  }))
  .addEdge(START, "refund")
  .compile();
// #endregion

for (const price of [500, 80]) {
  console.log(await graph.invoke({ price }));
}
