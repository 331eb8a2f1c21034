import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const TicketState = new StateSchema({
  kind: z.string(),
  reply: z.string(),
});

const build = (pathMap?: Record<string, "refund">) =>
  new StateGraph(TicketState)
    .addNode("detect", () => ({ kind: "invoice" }))
    .addNode("refund", () => ({ reply: "Refund started." }))
    .addEdge(START, "detect")
    .addConditionalEdges("detect", (state) => state.kind, pathMap)
    .compile();

const graphs = {
  "with a map": build({ refund: "refund" }),
  "with no map": build(),
};

for (const [name, graph] of Object.entries(graphs)) {
  console.log(`${name}:`, await graph.invoke({}).catch(String));
}
