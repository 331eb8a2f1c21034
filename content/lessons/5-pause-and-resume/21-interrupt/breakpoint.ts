import {
  END,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const ReportState = new StateSchema({
  topic: z.string(),
  draft: z.string(),
  final_report: z.string(),
});

const builder = new StateGraph(ReportState)
  .addNode("write_draft", ({ topic }) => ({ draft: `Report on ${topic}` }))
  .addNode("publish", ({ draft }) => ({ final_report: draft }))
  .addEdge(START, "write_draft")
  .addEdge("write_draft", "publish")
  .addEdge("publish", END);

// #region compile
export const graph = builder.compile({
  checkpointer: new MemorySaver(),
  interruptBefore: ["publish"],
});
// #endregion

const task = { configurable: { thread_id: "task-001" } };
await graph.invoke({ topic: "tides" }, task);
console.log("next:", (await graph.getState(task)).next);
