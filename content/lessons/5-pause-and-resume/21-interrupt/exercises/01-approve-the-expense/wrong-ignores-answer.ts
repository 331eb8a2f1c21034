import {
  END,
  getWriter,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Expense = new StateSchema({
  item: z.string(),
  amount: z.number(),
  bank_account: z.string(),
  approved: z.boolean(),
  paid: z.number().default(0),
});
type State = typeof Expense.State;
type Update = typeof Expense.Update;

// Stands in for an email: it writes to the custom stream.
function emailManager(item: string) {
  getWriter()?.(`Please review: ${item}`);
}

function notify(state: State): Update {
  emailManager(state.item);
  return {};
}

function review(state: State): Update {
  const { item, amount } = state;
  interrupt({ item, amount });
  return { approved: true };
}

function pay(state: State): Update {
  return { paid: state.amount };
}

// A fictional rule: up to 100 needs no approval.
function routeClaim(state: State) {
  return state.amount > 100 ? "large" : "small";
}

function routeAfterReview(state: State) {
  return state.approved ? "pay" : END;
}

export const graph = new StateGraph(Expense)
  .addNode("notify", notify)
  .addNode("review", review)
  .addNode("pay", pay)
  .addConditionalEdges(START, routeClaim, { large: "notify", small: "pay" })
  .addEdge("notify", "review")
  .addConditionalEdges("review", routeAfterReview, ["pay", END])
  .addEdge("pay", END)
  .compile({ checkpointer: new MemorySaver() });

const claim = { item: "desk", amount: 240, bank_account: "0000-1111" };
const config = { configurable: { thread_id: "claim-1" } };
console.log(await graph.invoke(claim, config));
