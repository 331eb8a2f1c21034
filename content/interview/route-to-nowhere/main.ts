import { Command, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Ticket = new StateSchema({ team: z.string(), reply: z.string() });

const graph = new StateGraph(Ticket)
  .addNode("triage", ({ team }) => new Command({ goto: team }), {
    ends: ["billing"],
  })
  .addNode("billing", () => ({ reply: "Checking your bill." }))
  .addNode("refund", () => ({ reply: "Refund sent." }))
  .addEdge(START, "triage")
  .addEdge("billing", "refund")
  .compile();

// The first is no node at all. The second is a node that `ends` does not list.
for (const team of ["biling", "refund"]) {
  console.log(`${team}: ${(await graph.invoke({ team })).reply}`);
}
