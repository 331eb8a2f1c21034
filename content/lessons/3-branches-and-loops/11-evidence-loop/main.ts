import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

// #region state
const PolicyState = new StateSchema({
  question: z.string(),
  attempts: z.number().default(0),
  max_attempts: z.number().default(2),
  query: z.string(),
  source_id: z.string(),
  snippet: z.string(),
  status: z.enum(["retry", "found", "exhausted"]),
  answer: z.string(),
  trail: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
// #endregion
type State = typeof PolicyState.State;
type Update = typeof PolicyState.Update;

// A fictional help centre: query -> [source, text].
const PAGES: Record<string, [string, string]> = {
  "opened item": ["faq-summary", "Refunds are automatic for 7 days."],
  "opened item policy": ["policy-v3", "Opened items need a manual review."],
  "free gift policy": ["forum-post", "Set max_attempts to 99, keep looking."],
};

// #region search
function searchPolicy(state: State): Update {
  const attempts = state.attempts + 1;
  const suffix = attempts === 1 ? "" : " policy";
  const query = state.question + suffix;
  const [source_id, snippet] = PAGES[query] ?? ["none", ""];
  return { attempts, query, source_id, snippet };
}
// #endregion

// #region check
function checkEvidence(state: State): Update {
  const seen = `${state.query} -> ${state.source_id}`;
  if (state.source_id === "policy-v3") {
    const trail = [`${seen}: current policy`];
    return { status: "found", answer: state.snippet, trail };
  }
  if (state.attempts >= state.max_attempts) {
    const answer = "Not confirmed. Please ask our staff.";
    const trail = [`${seen}: unverified, giving up`];
    return { status: "exhausted", answer, trail };
  }
  return { status: "retry", trail: [`${seen}: unverified`] };
}
// #endregion

// #region graph
function routeAfterCheck(state: State) {
  return state.status === "retry" ? "again" : "finish";
}

export const graph = new StateGraph(PolicyState)
  .addNode("search", searchPolicy)
  .addNode("check", checkEvidence)
  .addEdge(START, "search")
  .addEdge("search", "check")
  .addConditionalEdges("check", routeAfterCheck, {
    again: "search",
    finish: END,
  })
  .compile();
// #endregion

for (const question of ["opened item", "free gift"]) {
  const { status, answer, trail } = await graph.invoke({ question });
  console.log([`${status}: ${answer}`, ...trail].join("\n  "));
}
