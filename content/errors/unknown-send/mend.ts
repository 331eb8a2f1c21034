import {
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Audit = new StateSchema({
  pages: z.array(z.string()),
  checked: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

function eachPage(state: typeof Audit.State): Send[] {
  return state.pages.map((page) => new Send("check_page", { page }));
}

function checkPage({ page }: { page: string }): typeof Audit.Update {
  return { checked: [page] };
}

const graph = new StateGraph(Audit)
  .addNode("list_pages", () => ({ pages: ["home", "pricing"] }))
  .addNode("check_page", checkPage)
  .addEdge(START, "list_pages")
  .addConditionalEdges("list_pages", eachPage, ["check_page"])
  .compile();

console.log(await graph.invoke({}));
