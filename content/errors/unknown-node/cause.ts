import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Ticket = new StateSchema({ topic: z.string(), reply: z.string() });

const graph = new StateGraph(Ticket)
  .addNode("detect", () => ({ topic: "refund" }))
  .addNode("pay_back", () => ({ reply: "Your refund is on its way." }))
  .addEdge(START, "detect")
  .addEdge("detect", "pay_back")
  // @ts-expect-error: no node is named "payback"
  .addEdge("payback", END)
  .compile();

console.log(await graph.invoke({}));
