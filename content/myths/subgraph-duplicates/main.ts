import {
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const ArticleState = new StateSchema({
  log: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

const editing = new StateGraph(ArticleState)
  .addNode("proofread", () => ({ log: ["proofread"] }))
  .addEdge(START, "proofread")
  .compile();

const graph = new StateGraph(ArticleState)
  .addNode("write", () => ({ log: ["written"] }))
  .addNode("edit", editing)
  .addEdge(START, "write")
  .addEdge("write", "edit")
  .compile();

console.log((await graph.invoke({})).log);
