import type { Step, Task } from "../model.ts";
import { fieldOf, isTagged, type Value } from "../value.ts";

export interface Write {
  readonly task: Task;
  readonly value: Value;
  /** Whether another write of the same step took its place. */
  readonly discarded: boolean;
}

/** What a step wrote to one key, in the order the engine merged it. */
export interface KeyWrites {
  /** `unapplied` writes belong to a step that has not been committed. */
  readonly how: "replaced" | "merged" | "overwritten" | "conflict" | "unapplied";
  readonly writes: readonly Write[];
}

const isOverwrite = (value: Value | undefined): boolean =>
  isTagged(value) && value.$ === "overwrite";

/** Has an entry for each key that was written, whether or not its value changed. */
export function writesByKey(step: Step): Map<string, KeyWrites> {
  const byKey = new Map<string, Write[]>();
  for (const task of step.merged) {
    for (const [key, value] of task.writes) {
      const writes = byKey.get(key) ?? [];
      writes.push({ task, value, discarded: false });
      byKey.set(key, writes);
    }
  }
  return new Map([...byKey].map(([key, writes]) => [key, judge(step, key, writes)]));
}

function judge(step: Step, key: string, writes: readonly Write[]): KeyWrites {
  const reducer = step.run.graph.keys.some((each) => each.name === key && each.reducer);
  if (!step.committed) {
    const rivals = reducer ? writes.filter(({ value }) => isOverwrite(value)) : writes;
    const { outcome } = step.run;
    const refused = outcome?.kind === "failed" && outcome.error.name === "InvalidUpdateError";
    return { how: refused && rivals.length > 1 ? "conflict" : "unapplied", writes };
  }
  const keepOnly = (kept: number): Write[] =>
    writes.map((write, index) => ({ ...write, discarded: index !== kept }));
  if (!reducer) return { how: "replaced", writes: keepOnly(writes.length - 1) };
  const overwrite = writes.findLastIndex(({ value }) => isOverwrite(value));
  // An unset key takes its first write as a starting value, and merges the rest into that.
  const onlyStarts =
    overwrite === 0 && writes.length > 1 && fieldOf(step.before, key) === undefined;
  return overwrite < 0 || onlyStarts
    ? { how: "merged", writes }
    : { how: "overwritten", writes: keepOnly(overwrite) };
}
