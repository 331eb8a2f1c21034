import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Essay = new StateSchema({ topic: z.string() });
const work = () => ({});

const graph = new StateGraph(Essay)
  .addNode("outline", work)
  .addNode("write", work)
  .addNode("review", work)
  .addNode("revise", work)
  .addEdge(START, "outline")
  .addEdge("outline", "write")
  .addEdge("review", "revise")
  .addEdge("revise", "review")
  .compile();

await graph.invoke({ topic: "tides" });
