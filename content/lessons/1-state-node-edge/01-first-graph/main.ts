import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

// #region state
const ResearchState = new StateSchema({
  topic: z.string(),
  notes: z.array(z.string()),
  draft: z.string(),
});
type State = typeof ResearchState.State;
type Update = typeof ResearchState.Update;
// #endregion

// A scripted stand-in for a search service.
const LIBRARY = new Map([
  ["bees", ["they dance", "they see ultraviolet"]],
  ["owls", ["they fly quietly", "they hunt by ear"]],
]);

// #region nodes
function search(state: State): Update {
  return { notes: LIBRARY.get(state.topic) ?? [] };
}

function writeDraft(state: State): Update {
  const facts = state.notes.join(" and ");
  return { draft: `About ${state.topic}: ${facts}.` };
}
// #endregion

// #region graph
const builder = new StateGraph(ResearchState)
  .addNode("search", search)
  .addNode("write_draft", writeDraft)
  .addEdge(START, "search")
  .addEdge("search", "write_draft")
  .addEdge("write_draft", END);
// #endregion

// #region run
export const graph = builder.compile();

const result = await graph.invoke({ topic: "bees" });
console.log(result.draft);
// #endregion
