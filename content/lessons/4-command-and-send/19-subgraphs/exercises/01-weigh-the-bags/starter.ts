import { Command, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const ALLOWANCE_KG = 23;
const FEE_PER_KG = 10;

const BagState = new StateSchema({
  bags: z.array(z.number()),
  total_kg: z.number(),
});

function weigh({ bags }: typeof BagState.State) {
  return { total_kg: bags.reduce((sum, kg) => sum + kg, 0) };
}

function decide({ total_kg }: typeof BagState.State) {
  // TODO: jump to the parent, and bring what it needs.
  return new Command({
    goto: total_kg > ALLOWANCE_KG ? "pay_fee" : "board",
  });
}

const bagDrop = new StateGraph(BagState)
  .addNode("weigh", weigh)
  .addNode("decide", decide)
  .addEdge(START, "weigh")
  .addEdge("weigh", "decide")
  .compile();

const TripState = new StateSchema({
  bags: z.array(z.number()),
  total_kg: z.number().default(0),
  fee: z.number().default(0),
  pass: z.string(),
});

function payFee({ total_kg }: typeof TripState.State) {
  return { fee: (total_kg - ALLOWANCE_KG) * FEE_PER_KG };
}

function board({ total_kg, fee }: typeof TripState.State) {
  return { pass: `${total_kg} kg, paid ${fee}` };
}

export const graph = new StateGraph(TripState)
  .addNode("bag_drop", bagDrop, { ends: ["pay_fee", "board"] })
  .addNode("pay_fee", payFee)
  .addNode("board", board)
  .addEdge(START, "bag_drop")
  // TODO: is this edge still wanted?
  .addEdge("bag_drop", "board")
  .addEdge("pay_fee", "board")
  .compile();

console.log(await graph.invoke({ bags: [20, 8] }));
