import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const MAX_PAGES = 12;

const Export = new StateSchema({
  // How many pages the fictional account has: one or more.
  total_pages: z.number(),
  fetched: z.number(),
  saved: z.number(),
  report: z.enum(["complete", "partial"]),
});
type State = typeof Export.State;
type Update = typeof Export.Update;

function writeReport({ saved, total_pages }: State): Update {
  return { report: saved < total_pages ? "partial" : "complete" };
}

function afterSave(state: State) {
  if (state.saved >= MAX_PAGES) return "finish";
  return state.saved < state.total_pages ? "again" : "finish";
}

export const graph = new StateGraph(Export)
  .addNode("open_file", () => ({ fetched: 0, saved: 0 }))
  .addNode("fetch_page", ({ fetched }) => ({ fetched: fetched + 1 }))
  .addNode("save_page", ({ fetched }) => ({ saved: fetched }))
  .addNode("write_report", writeReport)
  .addEdge(START, "open_file")
  .addEdge("open_file", "fetch_page")
  .addEdge("fetch_page", "save_page")
  .addConditionalEdges("save_page", afterSave, {
    again: "fetch_page",
    finish: "write_report",
  })
  .addEdge("write_report", END)
  .compile()
  .withConfig({ recursionLimit: 1 + MAX_PAGES * 2 + 1 });

const { saved, report } = await graph.invoke({ total_pages: 3 });
console.log(`${report}: ${saved} pages, of at most ${MAX_PAGES}`);
