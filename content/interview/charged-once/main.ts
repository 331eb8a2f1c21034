import {
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Order = new StateSchema({
  order_id: z.string(),
  stable_key: z.boolean(),
});

// A fictional bank. It takes one charge for each key, and loses a reply.
const charges = new Set<string>();
let losesReply = false;
let requests = 0;

function charge({ order_id, stable_key }: typeof Order.State) {
  requests += 1;
  charges.add(stable_key ? `charge:${order_id}` : `request:${requests}`);
  if (losesReply) throw new Error("The bank's reply was lost.");
  return {};
}

const graph = new StateGraph(Order)
  .addNode("charge", charge)
  .addEdge(START, "charge")
  .compile({ checkpointer: new MemorySaver() });

for (const stable_key of [false, true]) {
  const config = { configurable: { thread_id: `stable-${stable_key}` } };
  charges.clear();
  losesReply = true;
  await graph.invoke({ order_id: "A123", stable_key }, config).catch(String);
  losesReply = false;
  await graph.invoke(null, config);
  console.log(`stable key: ${stable_key}, charges: ${charges.size}`);
}
