import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Order = new StateSchema({ gift: z.boolean() });
const work = () => ({});

const graph = new StateGraph(Order)
  .addNode("take_order", work)
  .addNode("wrap", work)
  .addNode("pack", work)
  .addNode("ship", work)
  .addEdge(START, "take_order")
  .addConditionalEdges("take_order", ({ gift }) => (gift ? "wrap" : END), [
    "wrap",
    END,
  ])
  .addEdge("take_order", "pack")
  .addEdge("pack", "ship")
  .compile();

await graph.invoke({ gift: true });
await graph.invoke({ gift: false });
