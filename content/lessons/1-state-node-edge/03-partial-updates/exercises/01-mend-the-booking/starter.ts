import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Stay = new StateSchema({
  name: z.string().optional(),
  room: z.record(z.string(), z.string()),
  extras: z.array(z.string()).default(() => []),
  total: z.number(),
  greeting: z.string(),
});
type State = typeof Stay.State;
type Update = typeof Stay.Update;

function addBreakfast(state: State): Update {
  // TODO: the total never rises.
  state.extras.push("breakfast");
  state.total += 15;
  return {};
}

function upgrade(): Update {
  // TODO: the bed goes missing.
  return { room: { view: "sea" } };
}

function greet(state: State): Update {
  // TODO: not every booking has a name.
  return { greeting: `Welcome, ${state.name}.` };
}

export const graph = new StateGraph(Stay)
  .addNode("add_breakfast", addBreakfast)
  .addNode("upgrade", upgrade)
  .addNode("greet", greet)
  .addEdge(START, "add_breakfast")
  .addEdge("add_breakfast", "upgrade")
  .addEdge("upgrade", "greet")
  .addEdge("greet", END)
  .compile();

const room = { bed: "double", view: "street" };
console.log(await graph.invoke({ room, total: 100 }));
