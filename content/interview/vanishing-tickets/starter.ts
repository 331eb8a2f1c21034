import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Ticket = new StateSchema({
  model_says: z.string(),
  label: z.string(),
  owner: z.string(),
});
type State = typeof Ticket.State;

// Scripted: the input says what the model will answer.
function classify({ model_says }: State) {
  return { label: model_says };
}

function chooseTeam({ label }: State) {
  return label;
}

export const graph = new StateGraph(Ticket)
  .addNode("classify", classify)
  .addNode("billing", () => ({ owner: "billing" }))
  .addNode("delivery", () => ({ owner: "delivery" }))
  .addNode("human", () => ({ owner: "human" }))
  .addEdge(START, "classify")
  .addConditionalEdges("classify", chooseTeam)
  .compile();

for (const model_says of ["billing", "Delivery\n", "sales"]) {
  console.log((await graph.invoke({ model_says })).owner);
}
