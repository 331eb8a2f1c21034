import {
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Bill = new StateSchema({
  price: z.number(),
  total: z.number().default(0),
  tip: z.number().default(0),
});

const graph = new StateGraph(Bill)
  .addNode("add_dish", ({ total, price }) => ({ total: total + price }))
  .addEdge(START, "add_dish")
  .compile({ checkpointer: new MemorySaver() });

const table = (thread_id: string) => ({ configurable: { thread_id } });

await graph.invoke({ price: 10, tip: 2 }, table("window"));
await graph.invoke({ price: 30, tip: 5 }, table("garden"));
await graph.invoke({ price: 4 }, table("window"));
