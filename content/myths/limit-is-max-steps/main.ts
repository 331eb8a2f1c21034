import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const PageState = new StateSchema({
  pages: z.number(),
  fetched: z.number().default(0),
});

const graph = new StateGraph(PageState)
  .addNode("fetch_page", (state) => ({ fetched: state.fetched + 1 }))
  .addEdge(START, "fetch_page")
  .addConditionalEdges(
    "fetch_page",
    (state) => (state.fetched < state.pages ? "fetch_page" : END),
    ["fetch_page", END],
  )
  .compile();

for (const pages of [4, 3, 2]) {
  const result = await graph
    .invoke({ pages }, { recursionLimit: 3 })
    .catch((error: Error) => error.name);
  console.log(`${pages} pages:`, result);
}
