import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const TicketState = new StateSchema({
  kind: z.string(),
  reply: z.string(),
});

// Names that are plain strings, so TypeScript cannot check them.
const nodes: Record<string, () => { reply: string }> = {
  refund: () => ({ reply: "Refund started." }),
};

const graph = new StateGraph(TicketState)
  .addNode(nodes)
  .addConditionalEdges(START, (state) => state.kind, {
    refund: "refund",
    delay: "track_parcel",
  })
  .compile();

console.log("compiled");
console.log(await graph.invoke({ kind: "refund" }));
