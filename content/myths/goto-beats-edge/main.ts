import {
  Command,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const PostState = new StateSchema({
  log: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

function review() {
  return new Command({ update: { log: ["spam"] }, goto: "reject" });
}

const graph = new StateGraph(PostState)
  .addNode("review", review, { ends: ["reject"] })
  .addNode("publish", () => ({ log: ["published"] }))
  .addNode("reject", () => ({ log: ["rejected"] }))
  .addEdge(START, "review")
  .addEdge("review", "publish")
  .compile();

console.log((await graph.invoke({})).log);
