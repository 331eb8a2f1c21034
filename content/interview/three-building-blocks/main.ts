import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../shared/scripted-model.ts";

const Ticket = new StateSchema({ text: z.string(), team: z.string() });
type State = typeof Ticket.State;

const model = new ScriptedModel((messages) =>
  messages.at(-1)?.text.includes("charged") ? "billing" : "support",
);

// This router is a plain condition.
function isEmpty({ text }: State) {
  return text.trim() === "" ? END : "log_ticket";
}

// This one asks a model, because its author chose to.
async function askModel({ text }: State) {
  const reply = await model.invoke(text);
  return reply.text === "billing" ? "billing" : "support";
}

const graph = new StateGraph(Ticket)
  .addNode("log_ticket", ({ text }) => ({ text: text.trim() }))
  .addNode("billing", () => ({ team: "billing" }))
  .addNode("support", () => ({ team: "support" }))
  .addConditionalEdges(START, isEmpty, ["log_ticket", END])
  .addConditionalEdges("log_ticket", askModel, ["billing", "support"])
  .addEdge("billing", END)
  .addEdge("support", END)
  .compile();

console.log(await graph.invoke({ text: "I was charged twice. " }));
console.log(await graph.invoke({ text: " " }));
