import {
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const AccountState = new StateSchema({
  refund: z.string(),
  closure: z.string(),
});

const graph = new StateGraph(AccountState)
  .addNode("ask_refund", () => ({ refund: interrupt("Refund 5 euros?") }))
  .addNode("ask_closure", () => ({ closure: interrupt("Close the account?") }))
  .addEdge(START, "ask_refund")
  .addEdge(START, "ask_closure")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "account-1" } };
await graph.invoke({}, config);
console.log(await graph.invoke(new Command({ resume: "yes" }), config));
