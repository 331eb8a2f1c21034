import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const ResearchState = new StateSchema({
  topic: z.string(),
  draft: z.string(),
  notes: z.array(z.string()).default(() => []),
  retry_count: z.number().int().min(0).default(0),
  feedback: z.string().optional(),
});
type State = typeof ResearchState.State;
type Update = typeof ResearchState.Update;

// #region search
function search(state: State): Update {
  state.notes.push(`a study of ${state.topic}`);
  state.retry_count += 1;
  return {};
}
// #endregion

function writeDraft(state: State): Update {
  return { draft: `Based on ${state.notes.join(" and ")}.` };
}

export const graph = new StateGraph(ResearchState)
  .addNode("search", search)
  .addNode("write_draft", writeDraft)
  .addEdge(START, "search")
  .addEdge("search", "write_draft")
  .addEdge("write_draft", END)
  .compile();

const result = await graph.invoke({ topic: "bees" });
console.log(`Try ${result.retry_count}: ${result.draft}`);
