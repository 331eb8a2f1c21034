import {
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const checkpointer = new MemorySaver();
const config = { configurable: { thread_id: "loan-1" } };
const confirm = () => ({ confirmed: interrupt("Take the loan?") === true });
const work = () => ({});

const Before = new StateSchema({ sum: z.number(), confirmed: z.boolean() });
const before = new StateGraph(Before)
  .addNode("confirm", confirm)
  .addEdge(START, "confirm")
  .compile({ checkpointer });

await before.invoke({ sum: 500 }, config);

// The release renames a key, adds a key, and adds a node on each side.
const After = new StateSchema({
  amount: z.number(),
  currency: z.string().default("EUR"),
  confirmed: z.boolean(),
});
const after = new StateGraph(After)
  .addNode("check_fraud", work)
  .addNode("confirm", confirm)
  .addNode("send_receipt", work)
  .addEdge(START, "check_fraud")
  .addEdge("check_fraud", "confirm")
  .addEdge("confirm", "send_receipt")
  .compile({ checkpointer });

const loan = await after.invoke(new Command({ resume: true }), config);
console.log(`amount: ${loan.amount}, currency: ${loan.currency}`);
