import {
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const AuditState = new StateSchema({
  page: z.string(),
  notes: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

const graph = new StateGraph(AuditState)
  .addNode("spelling", ({ page }) => ({ notes: [`spelling: ${page}`] }))
  .addNode("tone", ({ page }) => ({ notes: [`tone: ${page}`] }))
  .addConditionalEdges(
    START,
    () => ["home", "pricing"].map((page) => new Send("spelling", { page })),
    ["spelling", "tone"],
  )
  .compile();

// A subgraph's updates come with its path; the root's path is [].
for await (const [path, update] of await graph.stream(
  {},
  { subgraphs: true },
)) {
  console.log(path, JSON.stringify(update));
}
