import type { Program } from "../../engine/program.ts";
import { refusalOf } from "../../runtime/program-limits.ts";
import { countsAsStep } from "../../runtime/supervisor.ts";
import type { TraceEvent } from "../../trace/events.ts";
import { fold } from "../../trace/fold.ts";
import { LIMITS } from "../../trace/limits.ts";
import { allRuns } from "../../trace/select.ts";
import { MAX_DEPTH } from "../../trace/value.ts";
import { diagramOf } from "../graph/diagram.ts";

/** A program pays for a vast trace in running time. A file does not, so it has these limits too. */
export const FILE_LIMITS = {
  runs: 2_000,
  tasksInStep: 5_000,
  nesting: 32,
  nodes: 100,
  edges: 200,
} as const;

export type FileLimit = "program" | "steps" | "runs" | "tasks" | "nesting" | "graph";

/** Room for the deepest patch that the recorder writes, with the deepest value inside it. */
const DEEPEST_EVENT = MAX_DEPTH * 4;

/** Patches nest without limit in the schema, and both it and the views recurse into them. */
export function nestsTooDeep(json: unknown, depth = 0): boolean {
  if (typeof json !== "object" || json === null) return false;
  return depth > DEEPEST_EVENT || Object.values(json).some((part) => nestsTooDeep(part, depth + 1));
}

export function passedLimit(files: Program, events: readonly TraceEvent[]): FileLimit | undefined {
  if (refusalOf(files)) return "program";
  const starts = events.filter((event) => event.type === "run");
  if (starts.length > FILE_LIMITS.runs) return "runs";
  const snapshots = events.filter(({ type }) => type === "step" || type === "restore");
  // A run has at most a restored snapshot and an input besides its steps.
  const steps = Math.max(events.filter(countsAsStep).length, snapshots.length - 2 * starts.length);
  if (steps > LIMITS.traceSteps) return "steps";

  const depths = new Map<number, number>();
  for (const { run, parent, namespace } of starts) {
    const depth = parent ? (depths.get(parent.run) ?? 0) + 1 : 0;
    if (Math.max(depth, namespace.length) > FILE_LIMITS.nesting) return "nesting";
    depths.set(run, depth);
  }

  const trace = fold(events);
  const runs = allRuns(trace);
  const crowded = runs.some(({ steps }) =>
    steps.some(({ tasks }) => tasks.length > FILE_LIMITS.tasksInStep),
  );
  if (crowded) return "tasks";
  const tooLarge = ({ nodes, edges }: Record<"nodes" | "edges", readonly unknown[]>): boolean =>
    nodes.length > FILE_LIMITS.nodes || edges.length > FILE_LIMITS.edges;
  const undrawable =
    trace.graphs.some((graph) => tooLarge(graph) || tooLarge(diagramOf(graph))) ||
    runs.some((run) => tooLarge(diagramOf(run.graph, run)));
  return undrawable ? "graph" : undefined;
}
