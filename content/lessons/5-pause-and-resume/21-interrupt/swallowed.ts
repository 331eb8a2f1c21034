import {
  END,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const ReportState = new StateSchema({
  topic: z.string(),
  notes: z.array(z.string()),
  draft: z.string(),
  decision: z.string(),
  final_report: z.string(),
});
type State = typeof ReportState.State;
type Update = typeof ReportState.Update;

// Scripted: a real agent would search and call a model here.
function writeDraft({ topic }: State): Update {
  const notes = ["source A", "source B", "source C"];
  return { notes, draft: `Report on ${topic}` };
}

// #region review
function review(state: State): Update {
  try {
    return { decision: interrupt({ draft: state.draft }) };
  } catch {
    return { decision: "unavailable" };
  }
}
// #endregion

function routeAfterReview(state: State) {
  return state.decision === "approve" ? "publish" : END;
}

function publish(state: State): Update {
  return { final_report: state.draft };
}

export const graph = new StateGraph(ReportState)
  .addNode("write_draft", writeDraft)
  .addNode("review", review)
  .addNode("publish", publish)
  .addEdge(START, "write_draft")
  .addEdge("write_draft", "review")
  .addConditionalEdges("review", routeAfterReview, ["publish", END])
  .addEdge("publish", END)
  .compile({ checkpointer: new MemorySaver() });

const task = { configurable: { thread_id: "task-001" } };
const { decision } = await graph.invoke({ topic: "tides" }, task);
console.log(decision);
