import {
  END,
  GraphRecursionError,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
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

// A fictional help centre: question -> what each search finds.
const SOURCES: Record<string, string[]> = {
  "opened item": ["faq-summary", "policy-v3"],
};

function searchPolicy({ question, attempts }: State): Update {
  const source_id = SOURCES[question]?.[attempts] ?? "none";
  return { attempts: attempts + 1, source_id };
}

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

// #region ask
async function ask(question: string, recursionLimit: number) {
  try {
    const result = await graph.invoke({ question }, { recursionLimit });
    return result.status;
  } catch (error) {
    if (!(error instanceof GraphRecursionError)) throw error;
    return "did not finish";
  }
}
// #endregion

for (const limit of [2, 4, 5]) {
  console.log(`limit ${limit}: ${await ask("opened item", limit)}`);
}
