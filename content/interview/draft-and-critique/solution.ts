import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Essay = new StateSchema({
  scores: z.array(z.number()),
  max_rounds: z.number(),
  rounds: z.number().default(0),
  draft: z.string(),
  best_draft: z.string(),
  best_score: z.number().default(-1),
  status: z.enum(["revise", "passed", "gave_up"]),
});
type State = typeof Essay.State;
type Update = typeof Essay.Update;

const PASS_MARK = 8;

function write({ rounds }: State): Update {
  return { rounds: rounds + 1, draft: `draft ${rounds + 1}` };
}

function critique(state: State): Update {
  const score = state.scores[state.rounds - 1] ?? 0;
  const better = score > state.best_score;
  const best = better ? { best_draft: state.draft, best_score: score } : {};
  if (score >= PASS_MARK) return { ...best, status: "passed" };
  const spent = state.rounds >= state.max_rounds;
  return { ...best, status: spent ? "gave_up" : "revise" };
}

export const graph = new StateGraph(Essay)
  .addNode("write", write)
  .addNode("critique", critique)
  .addEdge(START, "write")
  .addEdge("write", "critique")
  .addConditionalEdges(
    "critique",
    ({ status }) => (status === "revise" ? "write" : END),
    ["write", END],
  )
  .compile();

console.log(await graph.invoke({ scores: [5, 7, 4], max_rounds: 3 }));
