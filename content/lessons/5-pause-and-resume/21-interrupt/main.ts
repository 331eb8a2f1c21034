import {
  Command,
  END,
  interrupt,
  isInterrupted,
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
  const decision: string = interrupt({ draft: state.draft });
  return { decision };
}

function routeAfterReview(state: State) {
  return state.decision === "approve" ? "publish" : END;
}
// #endregion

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

// #region ask
const task = { configurable: { thread_id: "task-001" } };
const paused = await graph.invoke({ topic: "tides" }, task);
if (isInterrupted(paused)) {
  console.log("asks:", paused.__interrupt__[0]?.value);
}
// #endregion

// #region answer
const done = await graph.invoke(new Command({ resume: "approve" }), task);
// #endregion
console.log("published:", done.final_report);

// This one is left waiting for you.
const yours = { configurable: { thread_id: "task-002" } };
await graph.invoke({ topic: "bees" }, yours);
