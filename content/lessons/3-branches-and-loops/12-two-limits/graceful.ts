import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import { z } from "zod";

const PolicyState = new StateSchema({
  question: z.string(),
  attempts: z.number().default(0),
  max_attempts: z.number().default(2),
  source_id: z.string(),
  status: z.enum(["retry", "found", "exhausted", "out_of_steps"]),
});
type State = typeof PolicyState.State;
type Update = typeof PolicyState.Update;

// A fictional help centre: question -> what each search finds.
const SOURCES: Record<string, string[]> = {
  "opened item": ["faq-summary", "policy-v3"],
};

function searchPolicy({ question, attempts }: State): Update {
  const source_id = SOURCES[question]?.[attempts] ?? "none";
  return { attempts: attempts + 1, source_id };
}

// #region check
function stepsLeft(config: LangGraphRunnableConfig): number {
  const step = Number(config.metadata?.langgraph_step);
  return Number(config.recursionLimit) - 1 - step;
}

function checkEvidence(state: State, config: LangGraphRunnableConfig): Update {
  if (state.source_id === "policy-v3") return { status: "found" };
  if (state.attempts >= state.max_attempts) return { status: "exhausted" };
  if (stepsLeft(config) < 2) return { status: "out_of_steps" };
  return { status: "retry" };
}
// #endregion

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

const { status, attempts } = await graph.invoke(
  { question: "free gift", max_attempts: 10 },
  { recursionLimit: 6 },
);
console.log(`${status} after ${attempts} searches`);
