import {
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

class Money {
  cents = 1250;
  format() {
    return `${this.cents / 100} EUR`;
  }
}
const Sale = new StateSchema({ price: z.custom<Money>(), text: z.string() });

const graph = new StateGraph(Sale)
  .addNode("quote", () => ({ price: new Money() }))
  .addNode("offer", ({ price }) => ({ text: `Only ${price.format()}` }))
  .addNode("bill", ({ price }) => ({ text: `Pay ${price.format()}` }))
  .addEdge(START, "quote")
  .addEdge("quote", "offer")
  .addEdge("offer", "bill")
  .compile({ checkpointer: new MemorySaver(), interruptBefore: ["bill"] });

const config = { configurable: { thread_id: "sale-1" } };
await graph.invoke({}, config);
await graph.invoke(null, config);
