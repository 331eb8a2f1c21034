import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const TicketState = new StateSchema({
  kind: z.string(),
  reply: z.string(),
});

const graph = new StateGraph(TicketState)
  .addNode("refund", () => ({ reply: "Refund started." }))
  .addNode("ask_human", () => ({ reply: "A person will reply." }))
  .addConditionalEdges(START, (state) => state.kind, {
    refund: "refund",
    unknown: "ask_human",
  })
  .compile();

console.log(await graph.invoke({ kind: "invoice" }));
