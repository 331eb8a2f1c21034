import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../../shared/scripted-model.ts";

const TicketState = new StateSchema({
  user_input: z.string(),
  ticket_type: z.string(),
  response: z.string(),
});
type State = typeof TicketState.State;
type Update = typeof TicketState.Update;

// #region detect
// Scripted. Put a real chat model on this line.
const model = new ScriptedModel(() => "invoice");

async function detectType(state: State): Promise<Update> {
  const reply = await model.invoke(
    `Answer refund, delay or other: ${state.user_input}`,
  );
  return { ticket_type: reply.text };
}
// #endregion

// The desk and its rules are fictional.
const refund = () => ({ response: "Queued for a refund." });
const delay = () => ({ response: "The courier has been told." });
const other = () => ({ response: "A person will reply." });

// #region map
const ROUTES = {
  refund: "refund",
  delay: "delay",
  other: "other",
  unknown: "other",
} as const;

function chooseHandler(state: State) {
  return state.ticket_type;
}
// #endregion

export const graph = new StateGraph(TicketState)
  .addNode("detect", detectType)
  .addNode("refund", refund)
  .addNode("delay", delay)
  .addNode("other", other)
  .addEdge(START, "detect")
  .addConditionalEdges("detect", chooseHandler, ROUTES)
  .addEdge("refund", END)
  .addEdge("delay", END)
  .addEdge("other", END)
  .compile();

const user_input = "Please send me an invoice.";
console.log(await graph.invoke({ user_input }));
