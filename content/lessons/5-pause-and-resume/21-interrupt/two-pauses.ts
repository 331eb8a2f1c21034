import {
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const ReportState = new StateSchema({
  draft: z.string(),
  facts_ok: z.boolean(),
  rights_ok: z.boolean(),
});

export const graph = new StateGraph(ReportState)
  .addNode("review_facts", () => ({ facts_ok: interrupt("Facts right?") }))
  .addNode("review_rights", () => ({ rights_ok: interrupt("Rights cleared?") }))
  .addEdge(START, "review_facts")
  .addEdge(START, "review_rights")
  .compile({ checkpointer: new MemorySaver() });

const task = { configurable: { thread_id: "task-001" } };
await graph.invoke({ draft: "Report on tides" }, task);

// #region answer
const { tasks } = await graph.getState(task);
const resume: Record<string, boolean> = {};
for (const { id, value } of tasks.flatMap((t) => t.interrupts)) {
  // Scripted reviewers: yes to the facts, no to the rights.
  if (id) resume[id] = value === "Facts right?";
}
console.log(await graph.invoke(new Command({ resume }), task));
// #endregion
