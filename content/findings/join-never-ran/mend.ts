import {
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Order = new StateSchema({
  gift: z.boolean(),
  done: new ReducedValue(
    z.array(z.string()).default(() => []),
    { reducer: (all, more) => [...all, ...more] },
  ),
});

function chooseJobs({ gift }: typeof Order.State) {
  return gift ? ["pack", "write_card"] : ["pack"];
}

export const graph = new StateGraph(Order)
  .addNode("pack", () => ({ done: ["packed"] }))
  .addNode("write_card", () => ({ done: ["card"] }))
  .addNode("ship", () => ({ done: ["shipped"] }), { defer: true })
  .addConditionalEdges(START, chooseJobs, ["pack", "write_card"])
  .addEdge("pack", "ship")
  .addEdge("write_card", "ship")
  .compile();

console.log(await graph.invoke({ gift: false }));
