import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Table = new StateSchema({
  order: z.array(z.string()),
  receipt: z.array(z.string()),
  tab: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof Table.State;
type Update = typeof Table.Update;

function takeOrder(state: State): Update {
  return { tab: state.order };
}

function addCoffee(): Update {
  return { tab: ["coffee"] };
}

function pay(state: State): Update {
  return { receipt: state.tab, tab: [] };
}

export const graph = new StateGraph(Table)
  .addNode("take_order", takeOrder)
  .addNode("add_coffee", addCoffee)
  .addNode("pay", pay)
  .addEdge(START, "take_order")
  .addEdge("take_order", "add_coffee")
  .addEdge("add_coffee", "pay")
  .addEdge("pay", END)
  .compile();

console.log(await graph.invoke({ tab: ["water"], order: ["soup"] }));
