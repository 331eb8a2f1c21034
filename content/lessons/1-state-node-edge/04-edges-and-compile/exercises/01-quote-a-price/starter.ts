import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const QuoteState = new StateSchema({
  item: z.string(),
  quantity: z.number(),
  markup: z.number().default(2),
  cost: z.number().default(0),
  price: z.number().default(0),
  quote: z.string(),
});
// TODO: declare what callers may send, and what they get.
type State = typeof QuoteState.State;
type Update = typeof QuoteState.Update;

// What a fictional shop pays for each item.
const COSTS = new Map([
  ["mug", 3],
  ["lamp", 20],
]);

function lookUpCost(state: State): Update {
  return { cost: (COSTS.get(state.item) ?? 0) * state.quantity };
}

function addMarkup(state: State): Update {
  return { price: state.cost * state.markup };
}

function writeQuote({ quantity, item, price }: State): Update {
  return { quote: `${quantity} x ${item}: $${price}` };
}

export const graph = new StateGraph(QuoteState)
  .addNode("look_up_cost", lookUpCost)
  .addNode("add_markup", addMarkup)
  .addNode("write_quote", writeQuote)
  // TODO: this compiles, but every quote is for $0.
  .addEdge(START, "add_markup")
  .addEdge("add_markup", "look_up_cost")
  .addEdge("look_up_cost", "write_quote")
  .addEdge("write_quote", END)
  .compile();

console.log(await graph.invoke({ item: "mug", quantity: 4 }));
