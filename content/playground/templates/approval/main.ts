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

const State = new StateSchema({
  amount: z.number(),
  approved: z.boolean().default(false),
  status: z.string().default("open"),
});

// On resuming, this node starts over, and interrupt returns the answer.
function ask(state: typeof State.State) {
  return { approved: interrupt(`Refund ${state.amount}?`) === "yes" };
}

const graph = new StateGraph(State)
  .addNode("ask", ask)
  .addNode("settle", (state) => ({
    status: state.approved ? "refunded" : "declined",
  }))
  .addEdge(START, "ask")
  .addEdge("ask", "settle")
  .addEdge("settle", END)
  .compile({ checkpointer: new MemorySaver() });

const thread = { configurable: { thread_id: "refund-1" } };

await graph.invoke({ amount: 80 }, thread);
const { tasks } = await graph.getState(thread);
console.log(tasks[0]?.interrupts[0]?.value);

const { status } = await graph.invoke(new Command({ resume: "yes" }), thread);
console.log(status);
