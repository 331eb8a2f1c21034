import {
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Basket = new StateSchema({
  item: z.string(),
  items: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});

// Stands in for the database that both servers use.
const checkpointer = new MemorySaver();

const startServer = () =>
  new StateGraph(Basket)
    .addNode("add", ({ item }) => ({ items: [item] }))
    .addEdge(START, "add")
    .compile({ checkpointer });
const [one, two] = [startServer(), startServer()];

const ada = { configurable: { thread_id: "ada" } };
await one.invoke({ item: "tea" }, ada);
await two.invoke({ item: "jam" }, ada);
console.log("in turn:", (await one.getState(ada)).values.items.length);

const bob = { configurable: { thread_id: "bob" } };
await Promise.all([
  one.invoke({ item: "tea" }, bob),
  two.invoke({ item: "jam" }, bob),
]);
console.log("at once:", (await one.getState(bob)).values.items.length);
