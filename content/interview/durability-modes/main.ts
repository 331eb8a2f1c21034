import {
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Job = new StateSchema({ fails: z.boolean() });
const order: string[] = [];

// Stands in for a database: each write takes a while.
class SlowSaver extends MemorySaver {
  override async put(...write: Parameters<MemorySaver["put"]>) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    order.push("save");
    return super.put(...write);
  }
}

const work = (name: string) => (state: typeof Job.State) => {
  order.push(name);
  if (state.fails && name === "load") throw new Error("The disk is full.");
  return {};
};

const graph = new StateGraph(Job)
  .addNode("extract", work("extract"))
  .addNode("load", work("load"))
  .addEdge(START, "extract")
  .addEdge("extract", "load")
  .compile({ checkpointer: new SlowSaver() });

for (const durability of ["sync", "async", "exit"] as const) {
  const configurable = { thread_id: durability };
  await graph.invoke({ fails: false }, { configurable, durability });
  console.log(`${durability}:`, order.splice(0).join(" "));
}

const config = { configurable: { thread_id: "failing" } };
await graph
  .invoke({ fails: true }, { ...config, durability: "exit" })
  .catch(String);
const { next } = await graph.getState(config);
console.log("exit, after an error, next:", next.join());
