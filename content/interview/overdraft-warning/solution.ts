import { Command, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Account = new StateSchema({
  balance: z.number(),
  amount: z.number(),
  notice: z.string(),
});
type State = typeof Account.State;

function debit(state: State) {
  const balance = state.balance - state.amount;
  return new Command({
    update: { balance },
    goto: balance < 0 ? "warn" : "confirm",
  });
}

export const graph = new StateGraph(Account)
  .addNode("debit", debit, { ends: ["warn", "confirm"] })
  .addNode("warn", ({ balance }) => ({ notice: `Overdrawn: ${balance}` }))
  .addNode("confirm", ({ balance }) => ({ notice: `All fine: ${balance}` }))
  .addEdge(START, "debit")
  .compile();

console.log((await graph.invoke({ balance: 30, amount: 50 })).notice);
