import {
  END,
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Help = new StateSchema({
  question: z.string(),
  attempts: z.number().default(0),
  article: z.string().nullable().default(null),
  replies: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof Help.State;
type Update = typeof Help.Update;

// A fictional help centre. Each attempt searches the next source.
const SOURCES = [
  new Map([["password", "Reset it in Settings."]]),
  new Map([["invoice", "Find it under Billing."]]),
];

function search({ question, attempts }: State): Update {
  const article = SOURCES[attempts]?.get(question) ?? null;
  return { article, attempts: attempts + 1 };
}

function afterSearch({ article, attempts }: State) {
  return article || attempts >= SOURCES.length ? "reply" : "search";
}

function reply({ article }: State): Update {
  return { replies: [article ?? "Nothing found."] };
}

export const graph = new StateGraph(Help)
  .addNode("begin", () => ({ attempts: 0 }))
  .addNode("search", search)
  .addNode("reply", reply)
  .addEdge(START, "begin")
  .addEdge("begin", "search")
  .addConditionalEdges("search", afterSearch, ["search", "reply"])
  .addEdge("reply", END)
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "chat-1" } };
await graph.invoke({ question: "invoice" }, config);
const { replies } = await graph.invoke({ question: "password" }, config);
console.log(replies);
