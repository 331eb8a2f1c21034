import { Command, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const TicketState = new StateSchema({
  angry: z.boolean(),
  owner: z.string().default("bot"),
});

function readMood() {
  return new Command({ update: { angry: true }, goto: "escalate" });
}

const triage = new StateGraph(TicketState)
  .addNode("read_mood", readMood)
  .addEdge(START, "read_mood")
  .compile();

const graph = new StateGraph(TicketState)
  .addNode("triage", triage, { ends: ["escalate"] })
  .addNode("escalate", () => ({ owner: "human" }))
  .addEdge(START, "triage")
  .compile();

console.log(await graph.invoke({}));
