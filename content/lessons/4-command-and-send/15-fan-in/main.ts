import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const ReleaseState = new StateSchema({
  ready: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  published: z.number().default(0),
});
type State = typeof ReleaseState.State;
type Update = typeof ReleaseState.Update;

function publish({ ready, published }: State): Update {
  console.log(`Published with: ${ready.join(", ")}`);
  return { published: published + 1 };
}

export const graph = new StateGraph(ReleaseState)
  .addNode("make_cover", () => ({ ready: ["cover"] }))
  .addNode("translate", () => ({ ready: ["draft"] }))
  .addNode("proofread", () => ({ ready: ["final"] }))
  .addNode("publish", publish)
  // #region edges
  .addEdge(START, "make_cover")
  .addEdge(START, "translate")
  .addEdge("translate", "proofread")
  .addEdge(["make_cover", "proofread"], "publish")
  // #endregion
  .addEdge("publish", END)
  .compile();

await graph.invoke({ ready: [] });
