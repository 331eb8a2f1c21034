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
const QuoteInput = new StateSchema({ item: z.string(), quantity: z.number() });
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

export const graph = new StateGraph({
  state: QuoteState,
  input: QuoteInput,
})
  .addNode("look_up_cost", lookUpCost)
  .addNode("add_markup", addMarkup)
  .addNode("write_quote", writeQuote)
  .addEdge(START, "look_up_cost")
  .addEdge("look_up_cost", "add_markup")
  .addEdge("add_markup", "write_quote")
  .addEdge("write_quote", END)
  .compile();

console.log(await graph.invoke({ item: "mug", quantity: 4 }));
