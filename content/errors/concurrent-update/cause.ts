import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Review = new StateSchema({
  notes: z.array(z.string()),
});

const graph = new StateGraph(Review)
  .addNode("check_facts", () => ({ notes: ["facts hold"] }))
  .addNode("check_tone", () => ({ notes: ["tone is fine"] }))
  .addEdge(START, "check_facts")
  .addEdge(START, "check_tone")
  .compile();

console.log(await graph.invoke({}));
