import {
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Essay = new StateSchema({
  score: new ReducedValue(z.number().default(0), {
    reducer: (current, update) => current + update,
  }),
  grade: z.string(),
});

const graph = new StateGraph(Essay)
  .addNode("mark", () => ({ score: 40 }))
  .addNode("report", ({ score }) => ({ grade: score >= 60 ? "pass" : "fail" }))
  .addEdge(START, "mark")
  .addEdge("mark", "report")
  .compile({ checkpointer: new MemorySaver(), interruptBefore: ["report"] });

const config = { configurable: { thread_id: "essay-1" } };
await graph.invoke({}, config);
await graph.updateState(config, { score: 55 });
await graph.invoke(null, config);
