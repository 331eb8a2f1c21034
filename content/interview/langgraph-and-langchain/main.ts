import { Runnable } from "@langchain/core/runnables";
import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Note = new StateSchema({ text: z.string(), words: z.number() });

// A node needs no model, and nothing from LangChain.
const graph = new StateGraph(Note)
  .addNode("count_words", ({ text }) => ({ words: text.split(" ").length }))
  .addEdge(START, "count_words")
  .compile();

// A compiled graph is a Runnable, so it has the methods of one.
console.log(Runnable.isRunnable(graph));
const label = graph.pipe(({ words }) => `${words} words`);
console.log(await label.invoke({ text: "no model needed" }));
