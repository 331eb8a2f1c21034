import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const TicketState = new StateSchema({
  user_input: z.string(),
  ticket_type: z.enum(["refund", "cancel", "delay", "spam", "other"]),
  response: z.string(),
});
type State = typeof TicketState.State;
type Update = typeof TicketState.Update;

// #region detect
function detectType({ user_input }: State): Update {
  const says = (words: RegExp) => words.test(user_input);
  if (says(/refund/i)) return { ticket_type: "refund" };
  if (says(/cancel/i)) return { ticket_type: "cancel" };
  if (says(/slow|waiting/i)) return { ticket_type: "delay" };
  if (says(/lottery/i)) return { ticket_type: "spam" };
  return { ticket_type: "other" };
}
// #endregion

// The desk and its rules are fictional.
const refund = () => ({ response: "Queued for a refund." });
const delay = () => ({ response: "The courier has been told." });
const other = () => ({ response: "A person will reply." });

// #region map
function chooseHandler(state: State) {
  return state.ticket_type;
}

const ROUTES = {
  refund: "refund",
  cancel: "refund",
  delay: "delay",
  spam: END,
  other: "other",
} as const satisfies Record<State["ticket_type"], string>;
// #endregion

// #region graph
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
// #endregion

for (const user_input of [
  "Where is my refund?",
  "Still waiting for my parcel.",
  "Do you sell gift cards?",
  "Please cancel my order.",
  "You have won the lottery!",
]) {
  const { ticket_type, response } = await graph.invoke({ user_input });
  console.log(`${ticket_type}: ${response ?? "(no response)"}`);
}
