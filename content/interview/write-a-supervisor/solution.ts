import {
  Command,
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Job = new StateSchema({
  picks: z.array(z.string()),
  max_turns: z.number(),
  reports: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  status: z.enum(["done", "unknown_agent", "out_of_turns"]),
});
type State = typeof Job.State;

const TEAM = ["researcher", "writer"];
const stop = (status: State["status"]) =>
  new Command({ update: { status }, goto: END });

function supervisor({ picks, max_turns, reports }: State) {
  const pick = picks[reports.length] ?? "done";
  if (pick === "done") return stop("done");
  if (!TEAM.includes(pick)) return stop("unknown_agent");
  if (reports.length >= max_turns) return stop("out_of_turns");
  return new Command({ goto: pick });
}

export const graph = new StateGraph(Job)
  .addNode("supervisor", supervisor, { ends: [...TEAM, END] })
  .addNode("researcher", () => ({ reports: ["researcher"] }))
  .addNode("writer", () => ({ reports: ["writer"] }))
  .addEdge(START, "supervisor")
  .addEdge("researcher", "supervisor")
  .addEdge("writer", "supervisor")
  .compile();

console.log(
  await graph.invoke({ picks: ["researcher", "writer", "done"], max_turns: 2 }),
);
