import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Triage = new StateSchema({
  text: z.string(),
  tier: z.string().default("basic"),
  urgent: z.boolean(),
});

const triage = new StateGraph(Triage)
  .addNode("rate", ({ text, tier }) => ({
    urgent: tier === "gold" || text.includes("outage"),
  }))
  .addEdge(START, "rate")
  .compile();

const Ticket = new StateSchema({
  customer: z.string(),
  text: z.string(),
  plan: z.string(),
  urgent: z.boolean(),
});

const PLANS: Record<string, string> = {
  ada: "gold",
  bob: "basic",
  eve: "gold",
};

export const graph = new StateGraph(Ticket)
  .addNode("load_account", ({ customer }) => ({
    plan: PLANS[customer] ?? "basic",
  }))
  .addNode("triage", triage)
  .addNode("page_engineer", () => ({}))
  .addNode("add_to_queue", () => ({}))
  .addEdge(START, "load_account")
  .addEdge("load_account", "triage")
  .addConditionalEdges(
    "triage",
    ({ urgent }) => (urgent ? "page_engineer" : "add_to_queue"),
    ["page_engineer", "add_to_queue"],
  )
  .addEdge("page_engineer", END)
  .addEdge("add_to_queue", END)
  .compile();

const stream = await graph.stream({
  customer: "ada",
  text: "I cannot log in.",
});
for await (const chunk of stream) console.log(chunk);
