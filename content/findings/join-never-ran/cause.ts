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
  .addNode("ship", () => ({ done: ["shipped"] }))
  .addConditionalEdges(START, chooseJobs, ["pack", "write_card"])
  .addEdge(["pack", "write_card"], "ship") // waits for both, always
  .compile();

console.log(await graph.invoke({ gift: false }));
