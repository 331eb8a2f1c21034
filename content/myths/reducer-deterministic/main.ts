import {
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const SearchState = new StateSchema({
  hits: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

const search = (source: string, ms: number) => async () => {
  await new Promise((resolve) => setTimeout(resolve, ms));
  console.log("finished:", source);
  return { hits: [source] };
};

const graph = new StateGraph(SearchState)
  .addNode("web", search("web", 0))
  .addNode("archive", search("archive", 100))
  .addEdge(START, "web")
  .addEdge(START, "archive")
  .compile();

console.log("merged:", (await graph.invoke({})).hits);
