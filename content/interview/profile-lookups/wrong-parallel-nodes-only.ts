import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Profile = new StateSchema({
  user_id: z.string(),
  plan: z.string(),
  open_tickets: z.number(),
  summary: z.string(),
  log: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof Profile.State;
type Update = typeof Profile.Update;

const PLANS = new Map([["u1", "pro"]]);
const TICKETS = new Map([["u1", 2]]);

function fetchPlan(state: State): Update {
  const plan = PLANS.get(state.user_id) ?? "free";
  return { plan, log: ["plan"] };
}

function fetchTickets(state: State): Update {
  const open_tickets = TICKETS.get(state.user_id) ?? 0;
  return { open_tickets, log: ["tickets"] };
}

function summarize(state: State): Update {
  return { ...state, summary: `${state.plan}, ${state.open_tickets} open` };
}

export const graph = new StateGraph(Profile)
  .addNode("fetch_plan", fetchPlan)
  .addNode("fetch_tickets", fetchTickets)
  .addNode("summarize", summarize)
  .addEdge(START, "fetch_plan")
  .addEdge(START, "fetch_tickets")
  .addEdge(["fetch_plan", "fetch_tickets"], "summarize")
  .addEdge("summarize", END)
  .compile();

try {
  console.log(await graph.invoke({ user_id: "u1", log: ["opened"] }));
} catch (error) {
  console.log(String(error));
}
