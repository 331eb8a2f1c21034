import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Ticket = new StateSchema({ topic: z.string(), reply: z.string() });

const graph = new StateGraph(Ticket)
  .addNode("detect", () => ({ topic: "refund" }))
  .addNode("detect", () => ({ reply: "Your refund is on its way." }))
  .addEdge(START, "detect")
  .compile();

console.log(await graph.invoke({}));
