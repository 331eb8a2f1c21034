import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Search = new StateSchema({ attempts: z.number(), found: z.boolean() });
type State = typeof Search.State;

function afterCheck(state: State): "search" | typeof END {
  return state.found || state.attempts >= 3 ? END : "search";
}

const graph = new StateGraph(Search)
  .addNode("search", (state) => ({ attempts: state.attempts + 1 }))
  .addNode("check", () => ({ found: false }))
  .addEdge(START, "search")
  .addEdge("search", "check")
  .addConditionalEdges("check", afterCheck, ["search", END])
  .compile();

console.log(await graph.invoke({ attempts: 0 }));
