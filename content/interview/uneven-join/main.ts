import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Trip = new StateSchema({ city: z.string() });
const work = () => ({});

const graph = new StateGraph(Trip)
  .addNode("find_flight", work)
  .addNode("hold_seat", work)
  .addNode("find_hotel", work)
  .addNode("send_quote", work)
  .addEdge(START, "find_flight")
  .addEdge(START, "find_hotel")
  .addEdge("find_flight", "hold_seat")
  .addEdge("hold_seat", "send_quote")
  .addEdge("find_hotel", "send_quote")
  .compile();

await graph.invoke({ city: "Lisbon" });
