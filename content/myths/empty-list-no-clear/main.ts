import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const CartState = new StateSchema({
  items: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

const graph = new StateGraph(CartState)
  .addNode("add_tea", () => ({ items: ["tea"] }))
  .addNode("empty_cart", () => ({ items: [] }))
  .addEdge(START, "add_tea")
  .addEdge("add_tea", "empty_cart")
  .addEdge("empty_cart", END)
  .compile();

console.log(await graph.invoke({ items: ["cup"] }));
