import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

// #region state
const AuditState = new StateSchema({
  article: z.string(),
  issues: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  seen: z.array(z.string()),
  verdict: z.enum(["pass", "reject"]),
});
// #endregion
type State = typeof AuditState.State;
type Update = typeof AuditState.Update;

// Stands in for a call to a slow service.
const wait = (ms: number) => new Promise((done) => setTimeout(done, ms));

function checkFormat({ article }: State): Update {
  return { issues: article.includes("!!") ? ["format"] : [] };
}

async function checkCopyright({ article }: State): Promise<Update> {
  await wait(100);
  return { issues: article.includes("©") ? ["copyright"] : [] };
}

// #region slowest
async function checkSensitivity(state: State): Promise<Update> {
  await wait(200); // the other two finish meanwhile
  const flagged = state.article.includes("password");
  return {
    issues: flagged ? ["sensitivity"] : [],
    seen: state.issues,
  };
}
// #endregion

function report({ issues }: State): Update {
  return { verdict: issues.length > 0 ? "reject" : "pass" };
}

export const graph = new StateGraph(AuditState)
  .addNode("sensitivity_check", checkSensitivity)
  .addNode("copyright_check", checkCopyright)
  .addNode("format_check", checkFormat)
  .addNode("report", report)
  // #region edges
  .addEdge(START, "sensitivity_check")
  .addEdge(START, "copyright_check")
  .addEdge(START, "format_check")
  .addEdge("sensitivity_check", "report")
  .addEdge("copyright_check", "report")
  .addEdge("format_check", "report")
  // #endregion
  .addEdge("report", END)
  .compile();

const article = "My password is tulip!! © Acme";
const updates = await graph.stream({ article }, { streamMode: "updates" });
for await (const chunk of updates) {
  console.log(`${Object.keys(chunk)} finished`);
}
