import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Reader = new StateSchema({ page: z.number() });

export const graph = new StateGraph(Reader)
  .addNode("read", ({ page }) => ({ page: page + 1 }))
  .addEdge(START, "read")
  .addConditionalEdges("read", ({ page }) => (page < 30 ? "read" : END), [
    "read",
    END,
  ])
  .compile();

const config = { configurable: { recursionLimit: 50 } }; // one level too deep
console.log(await graph.invoke({ page: 0 }, config));
