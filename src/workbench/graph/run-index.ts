import type { Graph } from "../../trace/events.ts";
import type { Run, Step } from "../../trace/model.ts";
import { edgeId, takenEdges, type TakenEdge } from "../../trace/taken-edges.ts";

/** Where a run has been, so that any of its steps can be drawn without reading those before. */
export interface RunIndex {
  /** Each edge taken, by id, with the first step that took it. */
  readonly edges: Map<string, TakenEdge & { readonly firstStep: number }>;
  /** The steps that each node ran in, rising. */
  readonly visits: Map<string, number[]>;
  /** The graph that each node was first seen to invoke. */
  readonly invoked: Map<string, Graph>;
  /** The steps before this one can no longer change. */
  settled: number;
}

const indexes = new WeakMap<Run, RunIndex>();

/** A run grows in place, so until it ends each call reads its last step again, and any new ones. */
export function indexRun(run: Run): RunIndex {
  const index = indexes.get(run) ?? {
    edges: new Map(),
    visits: new Map(),
    invoked: new Map(),
    settled: 0,
  };
  indexes.set(run, index);
  for (const step of run.steps.slice(index.settled)) addStep(index, step);
  index.settled = run.outcome ? run.steps.length : Math.max(0, run.steps.length - 1);
  return index;
}

function addStep({ edges, visits, invoked }: RunIndex, step: Step): void {
  for (const edge of takenEdges(step)) {
    const id = edgeId(edge);
    if (!edges.has(id)) edges.set(id, { ...edge, firstStep: step.index });
  }
  for (const {
    node,
    subgraphRuns: [inner],
  } of step.tasks) {
    if (inner && !invoked.has(node)) invoked.set(node, inner.graph);
    const steps = visits.get(node) ?? [];
    if (steps.at(-1) !== step.index) steps.push(step.index);
    visits.set(node, steps);
  }
}
