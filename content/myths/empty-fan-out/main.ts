import {
  END,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const AuditState = new StateSchema({
  pages: z.array(z.string()),
  checked: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  summary: z.string(),
});

const graph = new StateGraph(AuditState)
  .addNode("find_pages", () => ({ pages: [] }))
  .addNode("check", (task) => ({ checked: task.pages }))
  .addNode("report", (state) => ({
    summary: `${state.checked.length} pages checked`,
  }))
  .addEdge(START, "find_pages")
  .addConditionalEdges(
    "find_pages",
    (state) => state.pages.map((page) => new Send("check", { pages: [page] })),
    ["check"],
  )
  .addEdge("check", "report")
  .addEdge("report", END)
  .compile();

console.log("summary:", (await graph.invoke({})).summary);
