import type { Run } from "../model.ts";
import { END } from "../names.ts";
import { placeOf, type Finding } from "./finding.ts";
import { distinct, targetsOf, tasksOf } from "./reading.ts";
import { isDestination } from "./unknown-destination.ts";

/** A Command's goto that did not replace the node's edge, but ran beside it. */
export function* gotoPlusEdge(runs: readonly Run[]): Generator<Finding> {
  for (const task of tasksOf(runs)) {
    const { graph } = task.step.run;
    const jumps = task.routes
      .flatMap(({ router, to }) => (router === undefined ? to : []))
      .filter(({ node }) => isDestination(graph, node));
    if (jumps.length === 0 || task.status !== "done") continue;
    const goto = distinct(jumps.map(({ node }) => node));
    const routed = task.routes.flatMap(({ to }) => to.map(({ node }) => node));
    const edge = distinct([...targetsOf(graph, task.node, "fixed"), ...routed]).filter(
      (node) => node !== END && !goto.includes(node) && isDestination(graph, node),
    );
    if (edge.length === 0) continue;
    yield {
      id: "goto-plus-edge",
      // Sends hand out work, and seldom mean "instead".
      severity: jumps.every(({ send }) => send) ? "note" : "warning",
      ...placeOf(task),
      evidence: { goto, edge },
    };
  }
}
