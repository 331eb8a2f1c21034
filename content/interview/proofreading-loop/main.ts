import {
  END,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Page = new StateSchema({ typos: z.number() });
const work = () => ({});

const graph = new StateGraph(Page)
  .addNode("lay_out", work)
  .addNode("print", work)
  .addNode("proofread", work)
  .addNode("correct", ({ typos }) => ({ typos: typos - 1 }))
  .addEdge(START, "lay_out")
  .addEdge("lay_out", "print")
  .addEdge("print", "proofread")
  .addConditionalEdges("proofread", ({ typos }) => (typos ? "correct" : END))
  .addEdge("correct", "lay_out")
  .compile({ checkpointer: new MemorySaver(), interruptBefore: ["print"] });

const config = { configurable: { thread_id: "page-1" } };
await graph.invoke({ typos: 2 }, config);
await graph.invoke(null, config);
