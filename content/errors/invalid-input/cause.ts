import { START, StateGraph } from "@langchain/langgraph";
import { z } from "zod";

const Order = z.object({ quantity: z.number(), total: z.number() });

const graph = new StateGraph(Order)
  .addNode("price", ({ quantity }) => ({ total: quantity * 4 }))
  .addEdge(START, "price")
  .compile();

const form = JSON.parse('{ "quantity": "2" }');
console.log(await graph.invoke({ quantity: form.quantity }));
