import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Ticket = new StateSchema({ topic: z.string(), reply: z.string() });

export const graph = new StateGraph(Ticket)
  .addNode("detect", () => ({ topic: "refund" }))
  .addNode("refunds", () => ({ reply: "Your refund is on its way." }))
  .addEdge(START, "detect")
  .addConditionalEdges("detect", ({ topic }) => topic) // a label, not a node
  .compile();

console.log(await graph.invoke({}));
