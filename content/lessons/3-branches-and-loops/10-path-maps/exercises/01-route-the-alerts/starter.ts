import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Alert = new StateSchema({
  line: z.string(),
  severity: z.string(),
  action: z.string(),
});
type State = typeof Alert.State;
type Update = typeof Alert.Update;

// "CRITICAL: disk full" has the severity "critical".
function readAlert({ line }: State): Update {
  const [prefix = ""] = line.split(":");
  return { severity: prefix.trim().toLowerCase() };
}

const ROUTES = {
  critical: "page_on_call",
  warning: "open_ticket",
  // TODO: route "fatal" and "info".
  unknown: "triage",
} as const;

function routeAlert({ severity }: State) {
  // TODO: a monitor may send any severity at all.
  return severity;
}

export const graph = new StateGraph(Alert)
  .addNode("read_alert", readAlert)
  .addNode("page_on_call", () => ({ action: "paged" }))
  .addNode("open_ticket", () => ({ action: "ticket opened" }))
  .addNode("triage", () => ({ action: "sent to a person" }))
  .addEdge(START, "read_alert")
  .addConditionalEdges("read_alert", routeAlert, ROUTES)
  .addEdge("page_on_call", END)
  .addEdge("open_ticket", END)
  .addEdge("triage", END)
  .compile();

console.log(await graph.invoke({ line: "CRITICAL: disk full" }));
