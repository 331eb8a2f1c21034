import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Task = new StateSchema({
  drafts: z.array(z.string()),
  attempts: z.number().default(0),
  query: z.string(),
  error: z.string().nullable().default(null),
  result: z.string(),
});
type State = typeof Task.State;
type Update = typeof Task.Update;

// Scripted: the input says what the model writes at each attempt.
function write({ drafts, attempts }: State): Update {
  return { query: drafts[attempts] ?? drafts.at(-1), attempts: attempts + 1 };
}

function validate(state: State): Update {
  if (!state.query.includes("LIMIT")) return { error: "Add a LIMIT." };
  return {};
}

function route({ error, attempts }: State) {
  if (!error) return "execute";
  return attempts < 3 ? "write" : "give_up";
}

export const graph = new StateGraph(Task)
  .addNode("write", write)
  .addNode("validate", validate)
  .addNode("execute", ({ query }) => ({ result: `ran ${query}` }))
  .addNode("give_up", ({ error }) => ({ result: `gave up: ${error}` }))
  .addEdge(START, "write")
  .addEdge("write", "validate")
  .addConditionalEdges("validate", route, ["execute", "write", "give_up"])
  .compile();

const drafts = ["SELECT id FROM orders", "SELECT id FROM orders LIMIT 5"];
console.log((await graph.invoke({ drafts })).result);
