import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const AuditState = new StateSchema({
  article: z.string(),
  issues: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  published: z.boolean().default(false),
});
type State = typeof AuditState.State;
type Update = typeof AuditState.Update;

// Stands in for a call to a slow service.
const wait = (ms: number) => new Promise((done) => setTimeout(done, ms));

function checkFormat({ article }: State): Update {
  return { issues: article.includes("!!") ? ["format"] : [] };
}

async function checkSensitivity({ article }: State): Promise<Update> {
  await wait(200);
  return { issues: article.includes("password") ? ["sensitivity"] : [] };
}

// #region graph
function route({ issues }: State) {
  console.log("the router sees", issues);
  return issues.length > 0 ? END : "publish";
}

export const graph = new StateGraph(AuditState)
  .addNode("format_check", checkFormat)
  .addNode("sensitivity_check", checkSensitivity)
  .addNode("publish", () => ({ published: true }))
  .addEdge(START, "format_check")
  .addEdge(START, "sensitivity_check")
  .addConditionalEdges("sensitivity_check", route, ["publish", END])
  .compile();
// #endregion

console.log(await graph.invoke({ article: "Hello!!" }));
