import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const QuoteState = new StateSchema({
  parcel: z.string(),
  price: z.number(),
});

async function askRail() {
  await new Promise((resolve) => setTimeout(resolve, 20));
  return { price: 12 };
}

const graph = new StateGraph(QuoteState)
  .addNode("ask_air", () => ({ price: 30 }))
  .addNode("ask_rail", askRail)
  .addEdge(START, "ask_air")
  .addEdge(START, "ask_rail")
  .compile();

console.log(await graph.invoke({ parcel: "A123" }));
