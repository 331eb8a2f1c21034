import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Parcel = new StateSchema({ heavy: z.boolean() });
const work = () => ({});

const graph = new StateGraph(Parcel)
  .addNode("label", work)
  .addNode("pack", work)
  .addNode("ship", work)
  .addNode("weigh", () => ({ heavy: true }))
  .addNode("strap", work)
  .addEdge("label", "ship")
  .addEdge("ship", END)
  .addConditionalEdges("weigh", ({ heavy }) => (heavy ? "strap" : "label"), [
    "strap",
    "label",
  ])
  .addEdge("pack", "weigh")
  .addEdge("strap", "label")
  .addEdge(START, "pack")
  .compile();

await graph.invoke({ heavy: false });
