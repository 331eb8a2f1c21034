import {
  END,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const State = new StateSchema({
  pages: z.array(z.string()),
  // Several tasks write this key in one step, so it needs a reducer.
  counts: new ReducedValue(z.array(z.number()).default([]), {
    reducer: (all, more) => [...all, ...more],
  }),
  total: z.number().default(0),
});

// Each Send starts one task, which sees its payload instead of the state.
function eachPage(state: typeof State.State) {
  return state.pages.map((page) => new Send("count", { page }));
}

const graph = new StateGraph(State)
  .addNode("count", ({ page }: { page: string }) => ({
    counts: [page.split(" ").length],
  }))
  .addNode("sum", (state) => ({
    total: state.counts.reduce((a, b) => a + b, 0),
  }))
  .addConditionalEdges(START, eachPage, ["count"])
  .addEdge("count", "sum")
  .addEdge("sum", END)
  .compile();

const { counts, total } = await graph.invoke({
  pages: ["one task a page", "all at once", "then sum"],
});
console.log(counts, total);
