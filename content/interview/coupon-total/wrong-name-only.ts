import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Basket = new StateSchema({
  subtotal: z.number(),
  coupon: z.string().optional(),
  percent_off: z.number(),
  total: z.number(),
});
type State = typeof Basket.State;

const COUPONS = new Map([
  ["TEN", 10],
  ["HALF", 50],
  ["GIFT", 100],
]);

function readCoupon({ coupon = "" }: State) {
  const percentOff = COUPONS.get(coupon.toUpperCase());
  if (percentOff === undefined) return {};
  return { coupon: coupon.toUpperCase(), percent_off: percentOff };
}

function price({ subtotal, percent_off }: State) {
  return { total: subtotal - (subtotal * percent_off) / 100 || subtotal };
}

export const graph = new StateGraph(Basket)
  .addNode("read_coupon", readCoupon)
  .addNode("price", price)
  .addEdge(START, "read_coupon")
  .addEdge("read_coupon", "price")
  .addEdge("price", END)
  .compile();

console.log(await graph.invoke({ subtotal: 80, coupon: "ten" }));
