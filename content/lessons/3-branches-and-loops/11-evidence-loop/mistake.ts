import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const PolicyState = new StateSchema({
  question: z.string(),
  attempts: z.number().default(0),
  max_attempts: z.number().default(2),
  source_id: z.string(),
  status: z.enum(["retry", "found", "exhausted"]),
});
type State = typeof PolicyState.State;
type Update = typeof PolicyState.Update;

// A fictional help centre: query -> source.
const SOURCES: Record<string, string> = {
  "opened item": "faq-summary",
  "opened item policy": "policy-v3",
};

// #region search
function searchPolicy(state: State): Update {
  const attempts = state.attempts + 1;
  const suffix = attempts === 1 ? "" : " policy";
  const query = state.question + suffix;
  return { source_id: SOURCES[query] ?? "none" };
}
// #endregion

function checkEvidence(state: State): Update {
  if (state.source_id === "policy-v3") return { status: "found" };
  if (state.attempts >= state.max_attempts) return { status: "exhausted" };
  return { status: "retry" };
}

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

console.log(await graph.invoke({ question: "opened item" }));
