import {
  END,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

// Fictional checkers: what each objects to, and how long it takes.
const RULES = {
  sensitivity: { flags: "password", ms: 200 },
  copyright: { flags: "©", ms: 100 },
  format: { flags: "!!", ms: 10 },
};
const CheckType = z.enum(["sensitivity", "copyright", "format"]);

// #region state
const AuditState = new StateSchema({
  article: z.string(),
  checks: z.array(CheckType).default([]),
  issues: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
// #endregion
type State = typeof AuditState.State;
type Update = typeof AuditState.Update;
type Job = { article: string; check_type: z.infer<typeof CheckType> };

// #region dispatch
function dispatch({ article }: State): Update {
  return article.includes("©")
    ? { checks: ["sensitivity", "copyright", "format"] }
    : { checks: ["sensitivity", "format"] };
}

function sendChecks({ article, checks }: State) {
  return checks.map((check_type) => {
    const job = { article, check_type };
    return new Send(`${check_type}_check`, job);
  });
}
// #endregion

// #region check
async function runCheck(job: Job): Promise<Update> {
  const rule = RULES[job.check_type];
  await new Promise((done) => setTimeout(done, rule.ms));
  console.log(`${job.check_type} finished`);
  const flagged = job.article.includes(rule.flags);
  return { issues: flagged ? [job.check_type] : [] };
}
// #endregion

export const graph = new StateGraph(AuditState)
  .addNode("dispatch", dispatch)
  .addNode("sensitivity_check", runCheck)
  .addNode("copyright_check", runCheck)
  .addNode("format_check", runCheck)
  .addEdge(START, "dispatch")
  // #region edge
  .addConditionalEdges("dispatch", sendChecks, [
    "sensitivity_check",
    "copyright_check",
    "format_check",
  ])
  // #endregion
  .addEdge("sensitivity_check", END)
  .addEdge("copyright_check", END)
  .addEdge("format_check", END)
  .compile();

for (const article of ["My password is tulip!! © Acme", "Hello!!"]) {
  const { issues } = await graph.invoke({ article });
  console.log("issues:", issues);
}
