import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Ticket = new StateSchema({ topic: z.string(), reply: z.string() });

function byTopic(state: typeof Ticket.State): string {
  return state.topic;
}

const graph = new StateGraph(Ticket)
  .addNode("detect", () => ({ topic: "invoice" }))
  .addNode("pay_back", () => ({ reply: "Your refund is on its way." }))
  .addNode("hand_over", () => ({ reply: "A person will answer you." }))
  .addEdge(START, "detect")
  .addConditionalEdges("detect", byTopic, {
    refund: "pay_back",
    other: "hand_over",
  })
  .compile();

console.log(await graph.invoke({}));
