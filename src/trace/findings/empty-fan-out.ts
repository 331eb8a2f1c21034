import type { Graph } from "../events.ts";
import type { Run } from "../model.ts";
import { END } from "../names.ts";
import { placeOf, type Finding } from "./finding.ts";
import { distinct, isCommand, targetsOf, tasksOf } from "./reading.ts";

/** A fan-out over nothing, which also skips the node that would have gathered the results. */
export function* emptyFanOut(runs: readonly Run[]): Generator<Finding> {
  for (const run of runs) {
    if (run.outcome?.kind !== "finished") continue;
    const { graph } = run;
    const tasks = [...tasksOf([run])];
    const ran = new Set(tasks.map(({ node }) => node));
    const skippedAfter = (workers: readonly string[]): string[] =>
      distinct(workers.flatMap((worker) => targetsOf(graph, worker, "fixed", "join"))).filter(
        (node) => node !== END && !ran.has(node),
      );

    for (const task of tasks) {
      if (task.status !== "done") continue;
      const empty = task.routes.find(({ labels, to }) => labels.length + to.length === 0);
      if (empty) {
        const skipped = skippedAfter(routerTargets(graph, task.node));
        const severity = skipped.length > 0 ? "warning" : "note";
        const evidence = { router: empty.router, skipped };
        yield { id: "empty-fan-out", severity, ...placeOf(task), evidence };
      } else if (task.routes.length === 0 && targetsOf(graph, task.node, "fixed").length === 0) {
        const skipped = skippedAfter(targetsOf(graph, task.node, "command"));
        if (skipped.length === 0 || !isCommand(task.returned)) continue;
        // A Command keeps no difference between `goto: []` and no goto, which may be meant.
        yield { id: "empty-fan-out", severity: "note", ...placeOf(task), evidence: { skipped } };
      }
    }
  }
}

/** With no path map, a router's targets are taken to be the nodes that nothing else leads to. */
function routerTargets(graph: Graph, node: string): string[] {
  const mapped = targetsOf(graph, node, "conditional");
  if (mapped.length > 0) return mapped;
  const names = graph.nodes.map(({ name }) => name);
  return names.filter((name) => !graph.edges.some(({ to }) => to === name));
}
