import type { Run, Step } from "../model.ts";
import { targetsOf } from "./reading.ts";

/** A node's tasks in one step, and the visits that led to them. */
export interface Visit {
  readonly node: string;
  readonly step: Step;
  readonly causes: readonly Visit[];
  /** The same node's visit before this one. */
  readonly previous?: Visit;
}

export function* visitsOf({ graph, steps }: Run): Generator<Visit> {
  const signals = new Map<string, Set<Visit>>();
  const latest = new Map<string, Visit>();
  for (const step of steps) {
    for (const { node, trigger } of step.tasks) {
      const previous = latest.get(node);
      if (previous?.step === step) continue;
      const failed = trigger.kind === "error" && latest.get(step.tasks[trigger.task]?.node ?? "");
      const causes = failed ? [failed] : [...(signals.get(node) ?? [])];
      const visit = { node, step, causes, previous };
      signals.delete(node);
      latest.set(node, visit);
      yield visit;
    }
    for (const { node, routes, status } of step.tasks) {
      const visit = latest.get(node);
      if (!visit || status === "failed") continue;
      const routed = routes.flatMap(({ to }) => to.map((destination) => destination.node));
      for (const target of [...targetsOf(graph, node, "fixed", "join"), ...routed]) {
        signals.set(target, (signals.get(target) ?? new Set<Visit>()).add(visit));
      }
    }
  }
}

export function descendsFrom(visit: Visit, ancestor: Visit): boolean {
  const reached = new Set([visit]);
  for (const { causes } of reached) {
    for (const cause of causes) if (cause.step.index >= ancestor.step.index) reached.add(cause);
  }
  return reached.has(ancestor);
}
