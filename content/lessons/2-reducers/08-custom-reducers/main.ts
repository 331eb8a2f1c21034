import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

// #region dedupe
const Issue = z.object({ code: z.string(), by: z.string() });
type Issue = z.infer<typeof Issue>;

function dedupe(current: Issue[], update: Issue[]): Issue[] {
  const byCode = new Map<string, Issue>();
  for (const issue of [...current, ...update]) {
    if (!byCode.has(issue.code)) byCode.set(issue.code, issue);
  }
  return [...byCode.values()];
}
// #endregion

// #region keep-last
function keepLast(n: number) {
  return (current: string[], update: string[]) =>
    [...current, ...update].slice(-n);
}
// #endregion

// #region state
const AuditState = new StateSchema({
  article_id: z.string(),
  issues: new ReducedValue(z.array(Issue).default([]), {
    reducer: dedupe,
  }),
  recent: new ReducedValue(z.array(z.string()).default([]), {
    reducer: keepLast(2),
  }),
});
// #endregion
type State = typeof AuditState.State;
type Update = typeof AuditState.Update;

// Stands in for a database. The article and the rules are fictional.
const ARTICLES: Record<string, string> = {
  "post-7": "BEST TEA EVER. Photo from http://example.com/tea",
};

// #region check
function check(by: string, rules: Record<string, RegExp>) {
  return (state: State): Update => {
    const text = ARTICLES[state.article_id] ?? "";
    const issues = Object.entries(rules)
      .filter(([, pattern]) => pattern.test(text))
      .map(([code]) => ({ code, by }));
    return { issues, recent: [by] };
  };
}
// #endregion

const link = /http:/;
const photo = /Photo from/;
const caps = /[A-Z]{4}/;

export const graph = new StateGraph(AuditState)
  // #region nodes
  .addNode("sensitivity_check", check("sensitivity", { link }))
  .addNode("copyright_check", check("copyright", { link, photo }))
  .addNode("format_check", check("format", { link, caps }))
  // #endregion
  .addEdge(START, "sensitivity_check")
  .addEdge("sensitivity_check", "copyright_check")
  .addEdge("copyright_check", "format_check")
  .addEdge("format_check", END)
  .compile();

const { issues } = await graph.invoke({ article_id: "post-7" });
for (const { code, by } of issues) console.log(`${code}, found by ${by}`);

// #region input
await graph.invoke({
  article_id: "post-7",
  recent: ["drafted", "edited", "submitted"],
});
// #endregion
