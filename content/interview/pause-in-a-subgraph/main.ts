import {
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Quote = new StateSchema({ price: z.number(), agreed: z.boolean() });

const quoting = new StateGraph(Quote)
  .addNode("look_up", () => {
    console.log("subgraph: look_up");
    return { price: 80 };
  })
  .addNode("ask", ({ price }) => {
    console.log("subgraph: ask");
    return { agreed: interrupt(`Pay ${price}?`) === true };
  })
  .addEdge(START, "look_up")
  .addEdge("look_up", "ask")
  .compile();

export const graph = new StateGraph(Quote)
  .addNode("quote", async () => {
    console.log("wrapper");
    return await quoting.invoke({});
  })
  .addEdge(START, "quote")
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "repair-1" } };
await graph.invoke({}, config);

const { values, next } = await graph.getState(config);
console.log(`parent waits at ${next}, with price ${values.price}`);

await graph.invoke(new Command({ resume: true }), config);

// A new run on the same thread.
await graph.invoke({}, config);
