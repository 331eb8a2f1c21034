import type { Step, Task } from "../../trace/model.ts";
import { displayName, END } from "../../trace/names.ts";
import { edgeId, endsRun, takenEdges } from "../../trace/taken-edges.ts";
import { finalNodes } from "./dead-ends.ts";
import { indexRun } from "./run-index.ts";

/** A `waiting` edge has reached a join that is not yet complete. */
export type EdgeState = "idle" | "visited" | "waiting" | "current";

export interface NodeProgress {
  readonly state: EdgeState | "running" | "paused" | "failed";
  /** How many steps it has run in so far, and its tasks in this one. */
  readonly visits: number;
  readonly tasks: readonly Task[];
  /** The sources that a join still waits for, once others have arrived. */
  readonly waitsFor: readonly string[];
}

/** How far a run had come at one step. */
export interface Progress {
  node(name: string): NodeProgress;
  edge(id: string): EdgeState;
  /** What the router returned to take this edge just now. */
  returned(id: string): readonly string[];
}

const NOT_STARTED: Progress = {
  node: () => ({ state: "idle", visits: 0, tasks: [], waitsFor: [] }),
  edge: () => "idle",
  returned: () => [],
};

/** When a node's tasks fare differently, the first of these to apply speaks for it. */
const NOTABLE = ["failed", "paused", "running"] as const;

export function progressAt(step: Step | undefined): Progress {
  if (!step) return NOT_STARTED;
  const index = indexRun(step.run);
  const lit = new Map(takenEdges(step).map((edge) => [edgeId(edge), edge.returned]));
  const stops = finalNodes(step);
  for (const from of stops) lit.set(edgeId({ from, to: END, kind: "implicit" }), undefined);
  const tasks = new Map<string, Task[]>();
  for (const task of step.tasks) {
    if (!tasks.get(task.node)?.push(task)) tasks.set(task.node, [task]);
  }
  // A step that paused or failed merged nothing, so its joins stand as they did before it.
  const joins = (step.committed ? step : step.run.steps[step.index - 1])?.waiting ?? [];
  const arrivals = joins.flatMap(({ node: to, arrived }) =>
    arrived.map((from) => edgeId({ from, to, kind: "join" })),
  );
  const waitsFor = (name: string): string[] =>
    joins.flatMap(({ node, missing }) => (node === name ? missing : []));
  const { outcome, steps } = step.run;
  const atBreakpoint = outcome?.kind === "paused" && outcome.interrupts.length === 0;
  const held = atBreakpoint && step === steps.at(-1) ? outcome.next : [];
  // A run also finishes on a route to no node, and END should not hide that.
  const reachedEnd =
    stops.length > 0 || (endsRun(step) && [...index.edges.values()].some(({ to }) => to === END));

  function stateOf(name: string, visits: number): NodeProgress["state"] {
    if (held.includes(name)) return "paused";
    if (name === END) return reachedEnd ? "current" : "idle";
    const own = tasks.get(name)?.map(({ status }) => status);
    if (own) return NOTABLE.find((status) => own.includes(status)) ?? "current";
    if (waitsFor(name).length > 0) return "waiting";
    return visits > 0 ? "visited" : "idle";
  }

  return {
    node(name) {
      const visits = countUpTo(index.visits.get(name) ?? [], step.index);
      return {
        state: stateOf(name, visits),
        visits,
        tasks: tasks.get(name) ?? [],
        waitsFor: waitsFor(name),
      };
    },
    edge(id) {
      if (lit.has(id)) return "current";
      if (arrivals.includes(id)) return "waiting";
      return (index.edges.get(id)?.firstStep ?? Infinity) <= step.index ? "visited" : "idle";
    },
    returned: (id) => lit.get(id)?.map(displayName) ?? [],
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
