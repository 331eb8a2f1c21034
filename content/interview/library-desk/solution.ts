import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Loan = new StateSchema({
  title: z.string(),
  shelf: z.record(z.string(), z.number()),
  outcome: z.enum(["available", "out", "unknown"]),
  reply: z.string(),
  events: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof Loan.State;
type Update = typeof Loan.Update;

function lookUp({ title, shelf }: State): Update {
  const events = ["looked up"];
  if (!Object.hasOwn(shelf, title)) return { outcome: "unknown", events };
  return { outcome: shelf[title] === 0 ? "out" : "available", events };
}

function reply(text: string) {
  return (): Update => ({ reply: text, events: ["replied"] });
}

export const graph = new StateGraph(Loan)
  .addNode("look_up", lookUp)
  .addNode("lend", reply("lent"))
  .addNode("reserve", reply("reserved"))
  .addNode("decline", reply("not stocked"))
  .addEdge(START, "look_up")
  .addConditionalEdges("look_up", ({ outcome }) => outcome, {
    available: "lend",
    out: "reserve",
    unknown: "decline",
  })
  .addEdge("lend", END)
  .addEdge("reserve", END)
  .addEdge("decline", END)
  .compile();

console.log(await graph.invoke({ title: "Emma", shelf: { Emma: 0 } }));
