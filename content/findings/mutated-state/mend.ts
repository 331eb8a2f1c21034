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
  .addNode("add_gift", () => ({ items: ["gift"] }))
  .addEdge(START, "add_gift")
  .compile();

for await (const update of await graph.stream({ items: ["tea"] })) {
  console.log(update);
}
