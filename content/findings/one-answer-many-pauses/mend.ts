import {
  Command,
  interrupt,
  isInterrupted,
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
const paused = await graph.invoke({}, config);
const questions = isInterrupted(paused) ? paused.__interrupt__ : [];
const resume = Object.fromEntries(
  questions.map(({ id, value }) => [id, value === "Refund?" ? "yes" : "no"]),
);
console.log(await graph.invoke(new Command({ resume }), config));
