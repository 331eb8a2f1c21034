import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Claim = new StateSchema({ amount: z.number(), approved: z.boolean() });
type State = typeof Claim.State;

async function checkBudget({ amount }: State) {
  await new Promise((done) => setTimeout(done, 50));
  return { approved: amount < 500 };
}

function checkPolicy({ amount }: State) {
  return { approved: amount < 200 };
}

const graph = new StateGraph(Claim)
  .addNode("check_budget", checkBudget)
  .addNode("check_policy", checkPolicy)
  .addEdge(START, "check_budget")
  .addEdge(START, "check_policy")
  .compile();

await graph.invoke({ amount: 90 });
