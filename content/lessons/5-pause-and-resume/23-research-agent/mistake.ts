import {
  Command,
  END,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const ReportState = new StateSchema({
  draft: z.string(),
  final_report: z.string(),
});
type State = typeof ReportState.State;
type Update = typeof ReportState.Update;

// #region gate
function review({ draft }: State): Update {
  const decision: string = interrupt({ draft });
  if (decision === "approve") return { final_report: draft };
  return { draft: `To revise: ${decision}` };
}

function finalize(state: State): Update {
  return { final_report: state.draft };
}

export const graph = new StateGraph(ReportState)
  .addNode("review", review)
  .addNode("finalize", finalize)
  .addEdge(START, "review")
  .addEdge("review", "finalize")
  .addEdge("finalize", END)
  .compile({ checkpointer: new MemorySaver() });
// #endregion

const config = { configurable: { thread_id: "task-001" } };
await graph.invoke({ draft: "Report on moon hotels" }, config);
const done = await graph.invoke(new Command({ resume: "reject" }), config);
console.log(done);
