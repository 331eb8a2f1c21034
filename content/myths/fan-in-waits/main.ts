import {
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const MealState = new StateSchema({
  toast: z.boolean(),
  log: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

const graph = new StateGraph(MealState)
  .addNode("brew_tea", () => ({ log: ["tea"] }))
  .addNode("slice_bread", () => ({ log: ["bread"] }))
  .addNode("toast_bread", () => ({ log: ["toast"] }))
  .addNode("serve", () => ({ log: ["served"] }))
  .addEdge(START, "brew_tea")
  .addEdge(START, "slice_bread")
  .addConditionalEdges(
    "slice_bread",
    (state) => (state.toast ? "toast_bread" : "serve"),
    ["toast_bread", "serve"],
  )
  .addEdge("brew_tea", "serve")
  .addEdge("toast_bread", "serve")
  .compile();

for (const toast of [false, true]) {
  console.log((await graph.invoke({ toast })).log);
}
