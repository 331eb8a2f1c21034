import {
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const RefundState = new StateSchema({
  decision: z.string(),
  paid: z.boolean().default(false),
});

function review() {
  try {
    return { decision: interrupt("Refund order A123?") };
  } catch {
    return { decision: "review unavailable" };
  }
}

const graph = new StateGraph(RefundState)
  .addNode("review", review)
  .addNode("pay", (state) => ({ paid: state.decision !== "no" }))
  .addEdge(START, "review")
  .addEdge("review", "pay")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "A123" } };
console.log(await graph.invoke({}, config));
