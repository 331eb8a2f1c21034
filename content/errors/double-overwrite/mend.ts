import {
  Overwrite,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Cart = new StateSchema({
  items: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

const graph = new StateGraph(Cart)
  .addNode("restore", () => ({ items: new Overwrite(["tea"]) }))
  .addNode("add_gift", () => ({ items: ["cup"] }))
  .addEdge(START, "restore")
  .addEdge("restore", "add_gift")
  .compile();

console.log(await graph.invoke({ items: ["coffee"] }));
