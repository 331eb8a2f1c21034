import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Cart = new StateSchema({
  items: new ReducedValue(
    z.array(z.string()).default(() => []),
    {
      reducer: (all, more) => {
        all.push(...more); // changes the list that the state holds
        return all;
      },
    },
  ),
});

export const graph = new StateGraph(Cart)
  .addNode("add_gift", () => ({ items: ["gift"] }))
  .addEdge(START, "add_gift")
  .addConditionalEdges("add_gift", () => END)
  .compile();

console.log(await graph.invoke({ items: ["tea"] }));
