import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const input = new StateSchema({ quantity: z.number() });
const output = new StateSchema({ total: z.number() });
const state = new StateSchema({
  quantity: z.number(),
  unit_price: z.number().default(10),
  fee: z.number().default(0),
  total: z.number(),
});

const graph = new StateGraph({ state, input, output })
  .addNode("add_fee", () => ({ fee: 4 }))
  .addNode("add_up", ({ quantity, unit_price, fee }) => ({
    total: quantity * unit_price + fee,
  }))
  .addEdge(START, "add_fee")
  .addEdge("add_fee", "add_up")
  .compile();

const body = '{ "quantity": 3, "unit_price": 1 }';
await graph.invoke(JSON.parse(body));
