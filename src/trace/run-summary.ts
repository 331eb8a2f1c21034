/** What a run came to, in the terms that checks and predictions are written in. */
import type { Run, Task } from "./model.ts";
import { fieldOf, type Value } from "./value.ts";

export function stepsOf(run: Run): string[] {
  return run.steps.slice(1).map(({ nodes }) => nodes.join(", "));
}

/** The nodes of each step, as in "a > b, c > d". */
export function pathOf(run: Run): string {
  return stepsOf(run).join(" > ");
}

/** "finished", "paused" or the name of the error. */
export function outcomeOf({ outcome }: Run): string | undefined {
  return outcome?.kind === "failed" ? outcome.error.name : outcome?.kind;
}

export function interruptsOf(run: Run): Task["interrupts"] {
  return run.steps.at(-1)?.merged.flatMap(({ interrupts }) => interrupts) ?? [];
}

export function chunksOf(run: Run, mode: string): Value[] {
  return run.steps.flatMap(({ chunks }) =>
    chunks.flatMap((c) => (c.mode === mode ? [c.value] : [])),
  );
}

/** What the caller got back. */
export function resultOf(run: Run): Value | undefined {
  return chunksOf(run, "values").findLast((c) => fieldOf(c, "__interrupt__") === undefined);
}

/** The steps of a written path. The nodes of one step have no order, however they were listed. */
export function stepsInPath(path: string): string[] {
  return path.split(">").map((step) =>
    step
      .trim()
      .split(/\s*,\s*/)
      .sort()
      .join(", "),
  );
}
