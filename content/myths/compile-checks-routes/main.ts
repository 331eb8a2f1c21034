import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const TicketState = new StateSchema({ reply: z.string() });

// Names that are plain strings, so TypeScript cannot check them.
const nodes: Record<string, () => { reply: string }> = {
  greet: () => ({ reply: "Hello." }),
  refund: () => ({ reply: "Refund started." }),
};

const start = () =>
  new StateGraph(TicketState).addNode(nodes).addEdge(START, "greet");

const typos = {
  "in an edge": start().addEdge("greet", "refund").addEdge("refund", "gret"),
  "in a router": start().addConditionalEdges("greet", () => "refnud", [
    "refund",
  ]),
};

for (const [where, builder] of Object.entries(typos)) {
  try {
    builder.compile();
    console.log(`${where}: compiled`);
  } catch (error) {
    console.log(`${where}: ${error}`);
  }
}
