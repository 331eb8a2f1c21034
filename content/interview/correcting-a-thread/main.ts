import {
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Invoice = new StateSchema({ total: z.number(), paid: z.number() });

function readScan(): typeof Invoice.Update {
  throw new Error("The scan is unreadable.");
}

const graph = new StateGraph(Invoice)
  .addNode("read_scan", readScan)
  .addNode("pay", ({ total }) => ({ paid: total }))
  .addEdge(START, "read_scan")
  .addEdge("read_scan", "pay")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "invoice-1" } };
await graph.invoke({}, config).catch(String);
console.log("stuck at:", (await graph.getState(config)).next.join());

// A clerk types in what the node should have found.
await graph.updateState(config, { total: 80 }, "read_scan");
const { next, metadata } = await graph.getState(config);
console.log(`next: ${next.join()}, source: ${metadata?.source}`);

await graph.invoke(null, config);
