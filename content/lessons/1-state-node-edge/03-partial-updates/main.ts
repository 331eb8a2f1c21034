import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

// #region state
const ResearchState = new StateSchema({
  topic: z.string(),
  draft: z.string(),
  notes: z.array(z.string()).default(() => []),
  retry_count: z.number().int().min(0).default(0),
  feedback: z.string().optional(),
});
type State = typeof ResearchState.State;
type Update = typeof ResearchState.Update;
// #endregion

// #region search
// Scripted: a real node would call a search service.
function search(state: State): Update {
  const focus = state.feedback ?? "general";
  return {
    notes: [`a ${focus} study of ${state.topic}`],
    retry_count: state.retry_count + 1,
  };
}
// #endregion

// #region rest
function writeDraft(state: State): Update {
  return { draft: `Based on ${state.notes.join(" and ")}.` };
}

function report(state: State): Update {
  console.log(`Try ${state.retry_count}: ${state.draft}`);
  return {};
}
// #endregion

export const graph = new StateGraph(ResearchState)
  .addNode("search", search)
  .addNode("write_draft", writeDraft)
  .addNode("report", report)
  .addEdge(START, "search")
  .addEdge("search", "write_draft")
  .addEdge("write_draft", "report")
  .addEdge("report", END)
  .compile();

// #region run
await graph.invoke({
  topic: "bees",
  notes: ["a 1998 survey", "a 2003 survey"],
  retry_count: 1,
  feedback: "recent",
});
// #endregion

await graph.invoke({ topic: "owls" });
