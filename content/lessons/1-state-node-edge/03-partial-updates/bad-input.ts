import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const ResearchState = new StateSchema({
  topic: z.string(),
  notes: z.array(z.string()).default(() => []),
  retry_count: z.number().int().min(0).default(0),
  feedback: z.string().optional(),
});
type State = typeof ResearchState.State;
type Update = typeof ResearchState.Update;

function search(state: State): Update {
  return {
    notes: [`a study of ${state.topic}`],
    retry_count: state.retry_count + 1,
  };
}

export const graph = new StateGraph(ResearchState)
  .addNode("search", search)
  .addEdge(START, "search")
  .addEdge("search", END)
  .compile();

// #region requests
// JSON from outside, which TypeScript cannot check.
const requests = [
  '{ "retry_count": 1 }',
  '{ "topic": "bees", "feedbak": "recent" }',
  '{ "topic": "bees", "retry_count": "2" }',
];
for (const body of requests) {
  const { notes, feedback } = await graph.invoke(JSON.parse(body));
  console.log(notes, feedback);
}
// #endregion
