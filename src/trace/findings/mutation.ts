import type { Run, Task } from "../model.ts";
import { START } from "../names.ts";
import { fieldOf } from "../value.ts";
import { placeIn, placeOf, type Finding } from "./finding.ts";
import { hasKey, isSubgraphNode, quote, tasksOf, withSubgraphs } from "./reading.ts";

/** A node that changed its input in place. */
export function* mutatedState(runs: readonly Run[]): Generator<Finding> {
  for (const task of tasksOf(runs)) {
    const { graph } = task.step.run;
    if (task.mutated.length === 0 || graph.kind !== "state") continue;
    if (isSubgraphNode(task) || mutatedInside(task)) continue;
    for (const key of task.mutated) {
      const ownPayload = task.trigger.kind === "send" && !hasKey(graph, key);
      yield {
        id: "mutated-state",
        severity: ownPayload ? "note" : "warning",
        ...placeOf(task),
        evidence: { key, before: quote(fieldOf(task.input, key), task.step.run) },
      };
    }
  }
}

/** A subgraph shares its parent's objects, so its mutations show in the node that called it. */
function mutatedInside({ subgraphRuns }: Task): boolean {
  return withSubgraphs(subgraphRuns)
    .flatMap(({ steps }) => steps)
    .some((step) => step.mutatedByReducer.length > 0 || step.tasks.some((t) => t.mutated.length));
}

/** A reducer that changed its left argument in place. */
export function* mutatingReducer(runs: readonly Run[]): Generator<Finding> {
  // By key alone, since a subgraph and its parent often share one reducer.
  const reported = new Set<string>();
  // A node's write shows the damage better than the input's does.
  const steps = runs.flatMap((run) => [...run.steps.slice(1), ...run.steps.slice(0, 1)]);
  for (const step of steps) {
    for (const key of step.mutatedByReducer) {
      if (reported.has(key)) continue;
      reported.add(key);
      const writer = step.tasks.find(({ update }) => fieldOf(update, key) !== undefined);
      const before = quote(fieldOf(step.before, key), step.run);
      const after = quote(fieldOf(step.after, key), step.run);
      yield {
        id: "mutating-reducer",
        severity: "warning",
        ...placeIn(step.run, step, writer?.node ?? START),
        // The fault is in the reducer, not on the writer's line.
        location: undefined,
        evidence: { key, before, after },
      };
    }
  }
}
