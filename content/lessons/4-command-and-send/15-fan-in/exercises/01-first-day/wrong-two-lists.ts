import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Onboarding = new StateSchema({
  drives: z.boolean(),
  done: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof Onboarding.State;
type Update = typeof Onboarding.Update;

function chooseJobs({ drives }: State) {
  const jobs = ["create_account", "order_laptop"];
  return drives ? [...jobs, "book_parking"] : jobs;
}

function welcome({ done }: State): Update {
  console.log(`Welcome! Done so far: ${done.join(", ")}`);
  return {};
}

export const graph = new StateGraph(Onboarding)
  .addNode("create_account", () => ({ done: ["account"] }))
  .addNode("order_laptop", () => ({ done: ["order"] }))
  .addNode("receive_laptop", () => ({ done: ["laptop"] }))
  .addNode("set_up_laptop", () => ({ done: ["setup"] }))
  .addNode("book_parking", () => ({ done: ["parking"] }))
  .addNode("welcome", welcome)
  .addConditionalEdges(START, chooseJobs, [
    "create_account",
    "order_laptop",
    "book_parking",
  ])
  .addEdge("order_laptop", "receive_laptop")
  .addEdge(["create_account", "receive_laptop"], "set_up_laptop")
  .addEdge(["set_up_laptop", "book_parking"], "welcome")
  .addEdge("welcome", END)
  .compile();

await graph.invoke({ drives: true });
