import {
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
  UntrackedValue,
} from "@langchain/langgraph";
import { z } from "zod";

const Review = new StateSchema({
  file_id: z.string(),
  text: new UntrackedValue(z.string()), // shared by the nodes, never saved
  words: z.number(),
});
const Context = z.object({ tenant: z.string() });

// Stands in for a document store.
const FILES = new Map([["acme/f1", "a very long contract"]]);

const graph = new StateGraph(Review, Context)
  .addNode("load", ({ file_id }, { context }) => ({
    text: FILES.get(`${context?.tenant}/${file_id}`) ?? "",
  }))
  .addNode("measure", ({ text }) => ({ words: text.split(" ").length }))
  .addEdge(START, "load")
  .addEdge("load", "measure")
  .compile({ checkpointer: new MemorySaver() });

const thread = { configurable: { thread_id: "review-1" } };
await graph.invoke(
  { file_id: "f1" },
  { ...thread, context: { tenant: "acme" } },
);

const { values } = await graph.getState(thread);
console.log(`saved: ${Object.keys(values).join(", ")}`);
