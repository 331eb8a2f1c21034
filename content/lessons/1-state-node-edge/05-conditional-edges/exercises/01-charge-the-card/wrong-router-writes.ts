import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Payment = new StateSchema({
  card: z.string(),
  amount: z.number(),
  outcome: z.enum(["paid", "declined", "unknown"]),
  message: z.string(),
  on_hold: z.boolean().default(false),
});
type State = typeof Payment.State;
type Update = typeof Payment.Update;

// A fictional bank. It approves up to 100, and times out
// on any card whose number starts with 9.
async function askBank(card: string, amount: number) {
  if (card.startsWith("9")) throw new Error("timed out");
  return amount <= 100;
}

async function chargeCard(state: State): Promise<Update> {
  try {
    const approved = await askBank(state.card, state.amount);
    return { outcome: approved ? "paid" : "declined" };
  } catch {
    return { outcome: "declined" };
  }
}

function routeAfterCharge(state: State) {
  if (state.card.startsWith("9")) state.outcome = "unknown";
  return state.outcome;
}

export const graph = new StateGraph(Payment)
  .addNode("charge_card", chargeCard)
  .addNode("ship_order", () => ({ message: "On its way." }))
  .addNode("ask_again", () => ({ message: "Try another card." }))
  .addNode("hold_order", () => ({ on_hold: true }))
  .addEdge(START, "charge_card")
  .addConditionalEdges("charge_card", routeAfterCharge, {
    paid: "ship_order",
    declined: "ask_again",
    unknown: "hold_order",
  })
  .addEdge("ship_order", END)
  .addEdge("ask_again", END)
  .addEdge("hold_order", END)
  .compile();

console.log(await graph.invoke({ card: "9001", amount: 40 }));
