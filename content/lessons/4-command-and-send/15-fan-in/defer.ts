import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const ReleaseState = new StateSchema({
  abroad: z.boolean(),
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

function chooseJobs({ abroad }: State) {
  return abroad ? ["make_cover", "translate"] : ["make_cover"];
}

export const graph = new StateGraph(ReleaseState)
  .addNode("make_cover", () => ({ ready: ["cover"] }))
  .addNode("translate", () => ({ ready: ["draft"] }))
  .addNode("proofread", () => ({ ready: ["final"] }))
  // #region edges
  .addNode("publish", publish, { defer: true })
  .addConditionalEdges(START, chooseJobs, ["make_cover", "translate"])
  .addEdge("translate", "proofread")
  .addEdge("make_cover", "publish")
  .addEdge("proofread", "publish")
  // #endregion
  .addEdge("publish", END)
  .compile();

for (const abroad of [false, true]) {
  const { published } = await graph.invoke({ abroad });
  console.log(`abroad: ${abroad}, published: ${published}`);
}
