import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Order = new StateSchema({ form: z.string(), quantity: z.number() });

function readForm(state: typeof Order.State): typeof Order.Update {
  const { quantity } = JSON.parse(state.form);
  return { quantity };
}

const graph = new StateGraph(Order)
  .addNode("read_form", readForm)
  .addEdge(START, "read_form")
  .compile();

console.log(await graph.invoke({ form: '{ "quantity": "2" }' }));
