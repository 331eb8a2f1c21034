import type { Run, Task } from "../model.ts";
import { fieldOf, isList, sameValue, type Value } from "../value.ts";
import { tasksOf } from "./reading.ts";

/** A list that a task gave to a reducer, and the list that the key held. */
export interface ListWrite {
  readonly task: Task;
  readonly key: string;
  /** The same for every write of this node to this key. */
  readonly writer: string;
  readonly written: readonly Value[];
  readonly before: readonly Value[];
}

export function* listWrites(runs: readonly Run[]): Generator<ListWrite> {
  for (const task of tasksOf(runs)) {
    const { step, node } = task;
    const { graph } = step.run;
    if (!step.committed) continue;
    for (const [key, written] of task.writes) {
      if (!isList(written) || !graph.keys.some((k) => k.name === key && k.reducer)) continue;
      const before = fieldOf(step.before, key) ?? [];
      const writer = JSON.stringify([graph.id, node, key]);
      if (isList(before)) yield { task, key, writer, written, before };
    }
  }
}

export function listAfter({ task, key }: ListWrite): readonly Value[] {
  const after = fieldOf(task.step.after, key);
  return isList(after) ? after : [];
}

export function holdsAt(list: readonly Value[], part: readonly Value[], start: number): boolean {
  return list.length >= part.length && part.every((item, i) => sameValue(item, list[start + i]));
}
