import type { Step, Task } from "../../trace/model.ts";
import { END } from "../../trace/names.ts";
import { edgeId, endsRun, takenEdges } from "../../trace/taken-edges.ts";
import { indexRun } from "./run-index.ts";

export type EdgeState = "idle" | "visited" | "current";

export interface NodeProgress {
  readonly state: EdgeState | "running" | "paused" | "failed";
  /** How many steps it has run in so far, and how many tasks it has in this one. */
  readonly visits: number;
  readonly tasks: number;
}

/** How far a run had come at one step. */
export interface Progress {
  node(name: string): NodeProgress;
  edge(id: string): EdgeState;
}

const NOT_STARTED: Progress = {
  node: () => ({ state: "idle", visits: 0, tasks: 0 }),
  edge: () => "idle",
};

/** When a node's tasks fare differently, the first of these to apply speaks for it. */
const NOTABLE = ["failed", "paused", "running"] as const;

export function progressAt(step: Step | undefined): Progress {
  if (!step) return NOT_STARTED;
  const index = indexRun(step.run);
  const lit = new Set(takenEdges(step).map(edgeId));
  const statuses = new Map<string, Task["status"][]>();
  for (const { node, status } of step.tasks) {
    if (!statuses.get(node)?.push(status)) statuses.set(node, [status]);
  }
  const { outcome, steps } = step.run;
  const atBreakpoint = outcome?.kind === "paused" && outcome.interrupts.length === 0;
  const held = atBreakpoint && step === steps.at(-1) ? outcome.next : [];
  // A run also finishes at a dead end, or on a route to no node, and END should not hide that.
  const reachedEnd = endsRun(step) && [...index.edges.values()].some(({ to }) => to === END);

  function stateOf(name: string, visits: number): NodeProgress["state"] {
    if (held.includes(name)) return "paused";
    if (name === END) return reachedEnd ? "current" : "idle";
    const own = statuses.get(name);
    if (own) return NOTABLE.find((status) => own.includes(status)) ?? "current";
    return visits > 0 ? "visited" : "idle";
  }

  return {
    node(name) {
      const visits = countUpTo(index.visits.get(name) ?? [], step.index);
      return { state: stateOf(name, visits), visits, tasks: statuses.get(name)?.length ?? 0 };
    },
    edge(id) {
      if (lit.has(id)) return "current";
      return (index.edges.get(id)?.firstStep ?? Infinity) <= step.index ? "visited" : "idle";
    },
  };
}

function countUpTo(rising: readonly number[], limit: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rising[middle] ?? Infinity) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
