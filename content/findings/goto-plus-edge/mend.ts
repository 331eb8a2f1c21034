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
  return new Command({ goto: amount > 100 ? "review" : "pay" });
}

export const graph = new StateGraph(Claim)
  .addNode("triage", triage, { ends: ["review", "pay"] })
  .addNode("review", () => ({ done: ["held for review"] }))
  .addNode("pay", () => ({ done: ["paid"] }))
  .addEdge(START, "triage")
  .compile();

console.log(await graph.invoke({ amount: 900 }));
