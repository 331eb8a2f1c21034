import {
  Command,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Claim = new StateSchema({
  amount: z.number(),
  done: new ReducedValue(
    z.array(z.string()).default(() => []),
    { reducer: (all, more) => [...all, ...more] },
  ),
});

function triage({ amount }: typeof Claim.State) {
  return amount > 100 ? new Command({ goto: "review" }) : {};
}

export const graph = new StateGraph(Claim)
  .addNode("triage", triage, { ends: ["review"] })
  .addNode("review", () => ({ done: ["held for review"] }))
  .addNode("pay", () => ({ done: ["paid"] }))
  .addEdge(START, "triage")
  .addEdge("triage", "pay") // meant as the default
  .compile();

console.log(await graph.invoke({ amount: 900 }));
