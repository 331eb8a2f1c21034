import {
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Meal = new StateSchema({
  done: new ReducedValue(
    z.array(z.string()).default(() => []),
    { reducer: (all, more) => [...all, ...more] },
  ),
});

export const graph = new StateGraph(Meal)
  .addNode("make_salad", () => ({ done: ["salad"] }))
  .addNode("knead", () => ({ done: ["dough"] }))
  .addNode("bake", () => ({ done: ["bread"] }))
  .addNode("serve", () => ({ done: ["served"] }))
  .addEdge(START, "make_salad")
  .addEdge(START, "knead")
  .addEdge("knead", "bake")
  .addEdge("make_salad", "serve") // arrives a step before the bread
  .addEdge("bake", "serve")
  .compile();

console.log(await graph.invoke({ done: [] }));
