import type { Graph } from "../events.ts";
import type { Run } from "../model.ts";
import { END, START } from "../names.ts";
import { isPythonGraph } from "../python.ts";
import { placeIn, placeOf, type Finding, type Place } from "./finding.ts";
import { nearest } from "./nearest.ts";
import { commandField, oneOrMany, tasksOf } from "./reading.ts";

export function isDestination({ nodes }: Graph, name: string): boolean {
  return name === END || nodes.some((node) => node.name === name);
}

/** A goto or an unmapped route to no node. A bad label, or in TypeScript a bad Send, is the engine's error. */
export function* unknownDestination(runs: readonly Run[]): Generator<Finding> {
  for (const run of runs) {
    for (const name of oneOrMany(commandField(run.input, "goto"))) {
      if (typeof name !== "string" || isDestination(run.graph, name)) continue;
      yield lost(placeIn(run, run.steps[0], START), name);
    }
    const dropsSends = isPythonGraph(run.graph);
    for (const task of tasksOf([run])) {
      for (const { router, to } of task.routes) {
        for (const { node, send } of to) {
          if (isDestination(run.graph, node) || (send && !dropsSends)) continue;
          yield lost(placeOf(task), node, router);
        }
      }
    }
  }
}

function lost(place: Place, name: string, router?: string): Finding {
  const { graph, parent } = place.run;
  const inParent = parent !== undefined && isDestination(parent.step.run.graph, name);
  const names = [...graph.nodes.map((node) => node.name), END];
  return {
    id: "unknown-destination",
    severity: "warning",
    ...place,
    evidence: { name, router, nearest: nearest(name, names), inParent },
  };
}
