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
  const words = state.text.split(" ").length;
  return { words, cents: 20 + 5 * words };
}

export const graph = new StateGraph(Telegram)
  .addNode("count_words", countWords)
  .addEdge(START, "count_words")
  .addEdge("count_words", END)
  .compile();

console.log(await graph.invoke({ text: "Arriving Monday noon" }));
