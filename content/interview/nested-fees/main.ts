import {
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const total = new ReducedValue(z.number().default(0), {
  reducer: (current, update) => current + update,
});
const Delivery = new StateSchema({ total, zone: z.string().default("home") });
const Order = new StateSchema({ total, country: z.string() });

const delivery = new StateGraph(Delivery)
  .addNode("add_postage", ({ zone }) => ({ total: zone === "home" ? 5 : 9 }))
  .addEdge(START, "add_postage")
  .compile();

const graph = new StateGraph(Order)
  .addNode("add_goods", () => ({ total: 20 }))
  .addNode("delivery", delivery)
  .addEdge(START, "add_goods")
  .addEdge("add_goods", "delivery")
  .compile();

await graph.invoke({ country: "Peru" });
