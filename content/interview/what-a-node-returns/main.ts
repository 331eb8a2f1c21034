import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Booking = new StateSchema({
  coupon: z.string().optional(),
  seat: z.string().nullable(),
});

const graph = new StateGraph(Booking)
  .addNode("leave_out", () => ({}))
  .addNode("write_null", () => ({ seat: null }))
  .addNode("write_undefined", () => ({ coupon: undefined }))
  .addEdge(START, "leave_out")
  .addEdge("leave_out", "write_null")
  .addEdge("write_null", "write_undefined")
  .compile();

console.log(await graph.invoke({ coupon: "SPRING", seat: "12A" }));
