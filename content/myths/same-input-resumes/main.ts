import {
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const ReportState = new StateSchema({
  topic: z.string(),
  searches: z.number().default(0),
  decision: z.string(),
});

const graph = new StateGraph(ReportState)
  .addNode("search", (state) => ({ searches: state.searches + 1 }))
  .addNode("review", () => ({ decision: interrupt("Publish?") }))
  .addEdge(START, "search")
  .addEdge("search", "review")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "report-1" } };
for (const call of ["first", "second"]) {
  const { searches } = await graph.invoke({ topic: "tides" }, config);
  const { next } = await graph.getState(config);
  console.log(`${call} call:`, { searches, next });
}
