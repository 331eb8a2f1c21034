import { Command, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Ticket = new StateSchema({ topic: z.string(), reply: z.string() });

function detect(): Command {
  return new Command({ update: { topic: "refund" }, goto: "pay_back" });
}

const graph = new StateGraph(Ticket)
  .addNode("detect", detect)
  .addNode("pay_back", () => ({ reply: "Your refund is on its way." }))
  .addEdge(START, "detect")
  .compile();

console.log(await graph.invoke({}));
