import {
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Order = new StateSchema({ refund: z.string(), voucher: z.string() });

export const graph = new StateGraph(Order)
  .addNode("ask_refund", () => ({ refund: interrupt("Refund?") }))
  .addNode("ask_voucher", () => ({ voucher: interrupt("Voucher?") }))
  .addEdge(START, "ask_refund")
  .addEdge(START, "ask_voucher")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "A123" } };
await graph.invoke({}, config);
const resume = "yes"; // meant for the refund alone
console.log(await graph.invoke(new Command({ resume }), config));
