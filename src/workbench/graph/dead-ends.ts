import type { Graph } from "../../trace/events.ts";
import type { Step } from "../../trace/model.ts";
import { endsRun } from "../../trace/taken-edges.ts";

/** The nodes that have no router and no edge out, but for one to an error handler. */
export function deadEnds(graph: Graph, edges: readonly { from: string; kind: string }[]): string[] {
  if (graph.kind === "functional") return [];
  const ways = [...edges.filter(({ kind }) => kind !== "error"), ...graph.routers];
  const leadOn = new Set(ways.map(({ from }) => from));
  return graph.nodes.map(({ name }) => name).filter((name) => !leadOn.has(name));
}

/** The nodes on which a run finished because they pointed nowhere, not even to END. */
export function finalNodes(step: Step | undefined): string[] {
  if (!step || !endsRun(step) || step.run.graph.kind === "functional") return [];
  const binding = step.run.graph.edges.filter(({ kind }) => kind === "fixed" || kind === "join");
  return step.tasks
    .filter(({ status, routes }) => status !== "failed" && routes.length === 0)
    .map(({ node }) => node)
    .filter((node) => !binding.some(({ from }) => from === node));
}
