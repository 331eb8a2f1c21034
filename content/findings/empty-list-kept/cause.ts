import {
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Cart = new StateSchema({
  items: new ReducedValue(
    z.array(z.string()).default(() => []),
    { reducer: (all, more) => [...all, ...more] },
  ),
});

export const graph = new StateGraph(Cart)
  .addNode("clear_cart", () => ({ items: [] })) // appends nothing
  .addEdge(START, "clear_cart")
  .compile();

console.log(await graph.invoke({ items: ["tea", "cups"] }));
