import type { Run, Step, Trace } from "../trace/model.ts";
import { findStep } from "../trace/select.ts";
import { fieldOf, type Value } from "../trace/value.ts";
import { unknown } from "./content-error.ts";

/** How prose names a step: never by index, so that it outlives changes to the program. */
export interface StepName {
  readonly program?: string;
  /** From 1. */
  readonly run?: number;
  readonly node?: string;
  readonly visit?: number;
  readonly at?: "input" | "end";
}

export function locateRun(trace: Trace, run = 1): Run {
  const found = trace.runs[run - 1];
  if (!found) throw new Error(`there is no run ${run}; the program makes ${trace.runs.length}`);
  return found;
}

export function locateStep(trace: Trace, name: StepName): Step {
  const { node, visit = 1, at } = name;
  const run = locateRun(trace, name.run);
  if (node !== undefined && at === undefined) {
    checkNode(run, node);
    const step = findStep(run, node, visit);
    if (step) return step;
    throw new Error(
      `run ${name.run ?? 1} has no visit ${visit} to "${node}"; its steps are ${pathOf(run)}`,
    );
  }
  if (node !== undefined || (at !== "input" && at !== "end")) {
    throw new Error('name a step with either node="…", at="input" or at="end"');
  }
  const step = run.steps.at(at === "input" ? 0 : -1);
  if (!step) throw new Error(`run ${name.run ?? 1} has no steps`);
  return step;
}

/** A key's value in the step's snapshot; undefined if it is unset. */
export function valueAt(step: Step, key: string): Value | undefined {
  const keys = step.run.graph.keys.map(({ name }) => name);
  if (!keys.includes(key)) throw new Error(unknown("key", key, keys));
  return fieldOf(step.after, key);
}

export function checkNode(run: Run, node: string): void {
  const nodes = run.graph.nodes.map(({ name }) => name);
  if (!nodes.includes(node)) throw new Error(unknown("node", node, nodes));
}

/** A run's steps as authors write them: "a > b, c > d". */
export function pathOf(run: Run): string {
  return run.steps
    .map((step) => step.nodes.join(", "))
    .filter(Boolean)
    .join(" > ");
}
