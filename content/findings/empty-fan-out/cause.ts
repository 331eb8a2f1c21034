import {
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Audit = new StateSchema({
  posts: z.array(z.string()),
  verdicts: new ReducedValue(
    z.array(z.string()).default(() => []),
    { reducer: (all, more) => [...all, ...more] },
  ),
  summary: z.string(),
});

function dispatch({ posts }: typeof Audit.State) {
  return posts.map((post) => new Send("audit", { post })); // may be empty
}

export const graph = new StateGraph(Audit)
  .addNode("audit", ({ post }: { post: string }) => ({
    verdicts: [`${post}: fine`],
  }))
  .addNode("report", ({ verdicts }) => ({
    summary: `${verdicts.length} checked`,
  }))
  .addConditionalEdges(START, dispatch, ["audit"])
  .addEdge("audit", "report")
  .compile();

console.log(await graph.invoke({ posts: [] }));
