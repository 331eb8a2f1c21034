import {
  END,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

// #region state
const AuditState = new StateSchema({
  article: z.string(),
  issues: z.array(z.string()).default([]), // no reducer
});
// #endregion
type State = typeof AuditState.State;
type Update = typeof AuditState.Update;
type Job = { article: string; check_type: string };

function sendChecks({ article }: State) {
  return ["sensitivity", "copyright", "format"].map(
    (check_type) => new Send(`${check_type}_check`, { article, check_type }),
  );
}

// Scripted: every check objects to this article.
function runCheck(job: Job): Update {
  return { issues: [job.check_type] };
}

export const graph = new StateGraph(AuditState)
  .addNode("dispatch", () => ({}))
  .addNode("sensitivity_check", runCheck)
  .addNode("copyright_check", runCheck)
  .addNode("format_check", runCheck)
  .addEdge(START, "dispatch")
  .addConditionalEdges("dispatch", sendChecks, [
    "sensitivity_check",
    "copyright_check",
    "format_check",
  ])
  .addEdge("sensitivity_check", END)
  .addEdge("copyright_check", END)
  .addEdge("format_check", END)
  .compile();

console.log(await graph.invoke({ article: "My password is tulip!! © Acme" }));
