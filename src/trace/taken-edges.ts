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
  /** What the router returned, for a conditional edge. Some may have led elsewhere. */
  readonly returned?: readonly string[];
}

export function edgeId({ from, to, kind }: { from: string; to: string; kind: string }): string {
  return JSON.stringify([from, to, kind]);
}

/**
 * The edges followed to reach a step, each once, and on a finished run's last step those to END.
 * A resumed run's first tasks were led to by the step that saved its checkpoint.
 */
export function takenEdges(step: Step): TakenEdge[] {
  const byEdge = nodesTriggered(step, ["edge", "join"]);
  const bySend = nodesTriggered(step, ["send"]);
  const arrived = ({ to, kind }: TakenEdge): boolean =>
    to === END || (kind === "send" ? bySend : byEdge).has(to);
  const edges = [
    ...departures(stepBefore(step)).filter(arrived),
    ...(followsEdit(step) ? [...byEdge].flatMap((node) => onlyWayInto(step, node)) : []),
    ...step.run.graph.nodes.flatMap(({ name, deferred }) =>
      deferred && byEdge.has(name) ? heldBack(step, name) : [],
    ),
    ...step.tasks.flatMap(namedByTrigger),
    ...(endsRun(step) ? departures(step).filter(({ to }) => to === END) : []),
  ];
  const unique = new Map<string, TakenEdge>();
  for (const edge of edges) {
    const earlier = unique.get(edgeId(edge))?.returned;
    const returned = earlier && [...new Set([...earlier, ...(edge.returned ?? [])])];
    unique.set(edgeId(edge), returned ? { ...edge, returned } : edge);
  }
  return [...unique.values()];
}

/** Looks past a restored snapshot, into the run that saved it. */
function stepBefore({ run, index }: Step): Step | undefined {
  return run.resumed && index === 1 ? run.restoredFrom : run.steps[index - 1];
}

function followsEdit({ run, index }: Step): boolean {
  return run.resumed && index === 1 && !run.restoredFrom;
}

/** No step made a checkpoint of `updateState`, so the edge is known only if there is no other. */
function onlyWayInto({ run: { graph } }: Step, node: string): TakenEdge[] {
  const ways = graph.edges.filter(({ to }) => to === node);
  const certain = new Set(ways.map(edgeId)).size === 1 && graph.routers.every((r) => r.mapped);
  return certain ? ways.map(({ from, to, kind }) => ({ from, to, kind })) : [];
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
  return routes.flatMap(({ router, labels, to }) => {
    const kind = router === undefined ? "command" : "conditional";
    const returned = router === undefined ? {} : { returned: labels };
    return to.map(({ node, send }): TakenEdge =>
      send ? { from, to: node, kind: "send" } : { from, to: node, kind, ...returned },
    );
  });
}

/** A deferred node answers every edge that reached it since it last ran. */
function heldBack(step: Step, node: string): TakenEdge[] {
  const edges: TakenEdge[] = [];
  for (let earlier = stepBefore(step); earlier; earlier = stepBefore(earlier)) {
    edges.push(...departures(earlier).filter(({ to, kind }) => to === node && kind !== "send"));
    if (earlier.tasks.some((task) => task.node === node)) break;
  }
  return edges;
}

function namedByTrigger({ node: to, trigger, step }: Task): TakenEdge[] {
  if (trigger.kind === "join") return trigger.sources.map((from) => ({ from, to, kind: "join" }));
  if (trigger.kind !== "call" && trigger.kind !== "error") return [];
  const source = step.tasks[trigger.task];
  return source ? [{ from: source.node, to, kind: trigger.kind }] : [];
}
