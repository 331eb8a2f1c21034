import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Telegram = new StateSchema({
  text: z.string(),
  words: z.number(),
  cents: z.number(),
});
type State = typeof Telegram.State;
type Update = typeof Telegram.Update;

function countWords(state: State): Update {
  return { words: state.text.split(" ").length };
}

// TODO: write a function that returns the price as `cents`.

export const graph = new StateGraph(Telegram)
  .addNode("count_words", countWords)
  // TODO: add it as the node "price".
  .addEdge(START, "count_words")
  // TODO: go through "price" on the way to END.
  .addEdge("count_words", END)
  .compile();

console.log(await graph.invoke({ text: "Arriving Monday noon" }));
