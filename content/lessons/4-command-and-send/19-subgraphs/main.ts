import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

// #region child
const RefundState = new StateSchema({
  price: z.number(),
  fee: z.number(),
  amount: z.number(),
});

const refund = new StateGraph(RefundState)
  .addNode("assess", ({ price }) => ({ fee: price / 10 }))
  .addNode("settle", ({ price, fee }) => ({ amount: price - fee }))
  .addEdge(START, "assess")
  .addEdge("assess", "settle")
  .addEdge("settle", END)
  .compile();
// #endregion

const MailState = new StateSchema({ body: z.string(), letter: z.string() });

const mailer = new StateGraph(MailState)
  .addNode("greet", ({ body }) => ({ letter: `Hello. ${body}` }))
  .addNode("sign", ({ letter }) => ({ letter: `${letter} The Shop` }))
  .addEdge(START, "greet")
  .addEdge("greet", "sign")
  .addEdge("sign", END)
  .compile();

// #region state
const SupportState = new StateSchema({
  order_id: z.string(),
  price: z.number(),
  amount: z.number(),
  reply: z.string(),
});
// #endregion
type State = typeof SupportState.State;
type Update = typeof SupportState.Update;

// A fictional shop.
const PRICES: Record<string, number> = { A123: 80 };

function lookupOrder({ order_id }: State): Update {
  return { price: PRICES[order_id] ?? 0 };
}

// #region wrapper
async function notify({ order_id, amount }: State): Promise<Update> {
  const body = `We refunded ${amount} for ${order_id}.`;
  const { letter } = await mailer.invoke({ body });
  return { reply: letter };
}
// #endregion

// #region parent
export const graph = new StateGraph(SupportState)
  .addNode("lookup_order", lookupOrder)
  .addNode("refund", refund)
  .addNode("notify", notify)
  .addEdge(START, "lookup_order")
  .addEdge("lookup_order", "refund")
  .addEdge("refund", "notify")
  .addEdge("notify", END)
  .compile();
// #endregion

console.log(await graph.invoke({ order_id: "A123" }));
