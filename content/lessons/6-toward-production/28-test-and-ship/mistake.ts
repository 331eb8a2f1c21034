import {
  Command,
  END,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const RefundState = new StateSchema({
  order_id: z.string(),
  confirmed: z.boolean(),
  reply: z.string(),
});

// Stands in for the database, which outlives a release.
const checkpointer = new MemorySaver();

function release(name: string) {
  return new StateGraph(RefundState)
    .addNode(name, ({ order_id }) => ({
      confirmed: interrupt(`Refund ${order_id}?`) === true,
    }))
    .addNode("write_reply", ({ confirmed }) => ({
      reply: confirmed ? "Refund agreed." : "No refund.",
    }))
    .addEdge(START, name)
    .addEdge(name, "write_reply")
    .addEdge("write_reply", END)
    .compile({ checkpointer });
}

const config = { configurable: { thread_id: "ada:A123" } };

// #region releases
const monday = release("confirm");
await monday.invoke({ order_id: "A123" }, config);

const tuesday = release("ask_customer");
console.log(await tuesday.invoke(new Command({ resume: true }), config));
// #endregion

console.log("next on Monday's graph:", (await monday.getState(config)).next);
console.log("next on Tuesday's graph:", (await tuesday.getState(config)).next);
