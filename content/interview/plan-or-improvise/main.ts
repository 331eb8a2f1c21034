import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Errand = new StateSchema({
  goal: z.string(),
  todo: z.array(z.string()),
  done: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  failed: z.string().default(""),
  plans: z.number().default(0),
});
type State = typeof Errand.State;

const MAX_PLANS = 2;

// Stands in for a model. It plans only the work that is left.
function plan({ done, failed, plans }: State) {
  const travel = failed === "book train" ? "book coach" : "book train";
  const steps = ["pick dates", travel, "book hotel"];
  const todo = steps.filter((step) => !done.includes(step));
  return { todo, failed: "", plans: plans + 1 };
}

// One item a step, so that each is saved. The trains are full.
function execute({ todo: [step = "", ...rest] }: State) {
  if (step === "book train") return { failed: step };
  return { todo: rest, done: [step] };
}

function afterExecute({ todo, failed, plans }: State) {
  if (failed) return plans < MAX_PLANS ? "plan" : END;
  return todo.length > 0 ? "execute" : END;
}

export const graph = new StateGraph(Errand)
  .addNode("plan", plan)
  .addNode("execute", execute)
  .addEdge(START, "plan")
  .addEdge("plan", "execute")
  .addConditionalEdges("execute", afterExecute, ["plan", "execute", END])
  .compile();

const { done } = await graph.invoke({ goal: "A weekend in Porto" });
console.log(done.join(", "));
