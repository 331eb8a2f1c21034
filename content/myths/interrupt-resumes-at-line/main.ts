import {
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const RefundState = new StateSchema({ decision: z.string() });

function review() {
  console.log("emailing the manager");
  const decision: string = interrupt("Refund order A123?");
  console.log("the manager said", decision);
  return { decision };
}

const graph = new StateGraph(RefundState)
  .addNode("review", review)
  .addEdge(START, "review")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "A123" } };
await graph.invoke({}, config);
console.log("-- resuming --");
await graph.invoke(new Command({ resume: "yes" }), config);
