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

function price(): Update {
  return { cents: 35 };
}

export const graph = new StateGraph(Telegram)
  .addNode("count_words", countWords)
  .addNode("price", price)
  .addEdge(START, "count_words")
  .addEdge("count_words", "price")
  .addEdge("price", END)
  .compile();

console.log(await graph.invoke({ text: "Arriving Monday noon" }));
