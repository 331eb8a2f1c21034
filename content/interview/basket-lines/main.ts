import {
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Basket = new StateSchema({
  prices: z.array(z.number()),
  discount: z.number(),
  total: new ReducedValue(z.number().default(0), { reducer: (a, b) => a + b }),
});
type Line = { price: number; discount?: number };

const graph = new StateGraph(Basket)
  .addNode("charge", ({ price, discount = 0 }: Line) => ({
    total: price - discount,
  }))
  .addConditionalEdges(
    START,
    ({ prices }) => prices.map((price) => new Send("charge", { price })),
    ["charge"],
  )
  .compile();

await graph.invoke({ prices: [10, 20, 20], discount: 5 });
