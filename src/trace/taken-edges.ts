import type { GraphEdge } from "./events.ts";
import type { Step, Task } from "./model.ts";
import { END } from "./names.ts";

/** `call` leads from a functional-API entrypoint or task to a task that it called. */
export type EdgeKind = GraphEdge["kind"] | "send" | "call";

/** An edge that a run followed, whether or not the graph lists it. */
export interface TakenEdge {
  readonly from: string;
  readonly to: string;
  readonly kind: EdgeKind;
}

export function edgeId({ from, to, kind }: { from: string; to: string; kind: string }): string {
  return JSON.stringify([from, to, kind]);
}

/**
 * The edges followed to reach a step, each once, and on a finished run's last step those to END.
 * A resumed run's first tasks have none: what led to them belongs to an earlier run.
 */
export function takenEdges(step: Step): TakenEdge[] {
  const byEdge = nodesTriggered(step, ["edge", "join"]);
  const bySend = nodesTriggered(step, ["send"]);
  const arrived = ({ to, kind }: TakenEdge): boolean =>
    to === END || (kind === "send" ? bySend : byEdge).has(to);
  const edges = [
    ...departures(step.run.steps[step.index - 1]).filter(arrived),
    ...step.run.graph.nodes.flatMap(({ name, deferred }) =>
      deferred && byEdge.has(name) ? heldBack(step, name) : [],
    ),
    ...step.tasks.flatMap(namedByTrigger),
    ...(endsRun(step) ? departures(step).filter(({ to }) => to === END) : []),
  ];
  return [...new Map(edges.map((edge) => [edgeId(edge), edge])).values()];
}

/** Whether this is the last step of a run that finished. */
export function endsRun(step: Step): boolean {
  return step.run.outcome?.kind === "finished" && step === step.run.steps.at(-1);
}

function nodesTriggered(step: Step, kinds: readonly Task["trigger"]["kind"][]): Set<string> {
  return new Set(step.tasks.filter((task) => kinds.includes(task.trigger.kind)).map((t) => t.node));
}

/** Where a step's tasks pointed. Joins are left out: they count once all their sources are in. */
function departures(step: Step | undefined): TakenEdge[] {
  if (!step) return [];
  const done = step.tasks.filter(({ status }) => status === "done" || status === "reused");
  const sources = new Set(done.map(({ node }) => node));
  const fixed = step.run.graph.edges.filter((e) => e.kind === "fixed" && sources.has(e.from));
  return [...fixed.map(({ from, to, kind }) => ({ from, to, kind })), ...done.flatMap(routed)];
}

function routed({ node: from, routes }: Task): TakenEdge[] {
  return routes.flatMap(({ router, to }) => {
    const kind = router === undefined ? "command" : "conditional";
    return to.map(({ node, send }): TakenEdge => ({ from, to: node, kind: send ? "send" : kind }));
  });
}

/** A deferred node answers every edge that reached it since it last ran. */
function heldBack(step: Step, node: string): TakenEdge[] {
  const edges: TakenEdge[] = [];
  for (let index = step.index - 1; index >= 0; index--) {
    const earlier = step.run.steps[index];
    edges.push(...departures(earlier).filter(({ to, kind }) => to === node && kind !== "send"));
    if (earlier?.tasks.some((task) => task.node === node)) break;
  }
  return edges;
}

function namedByTrigger({ node: to, trigger, step }: Task): TakenEdge[] {
  if (trigger.kind === "join") return trigger.sources.map((from) => ({ from, to, kind: "join" }));
  if (trigger.kind !== "call" && trigger.kind !== "error") return [];
  const source = step.tasks[trigger.task];
  return source ? [{ from: source.node, to, kind: trigger.kind }] : [];
}
