import type { Run } from "../model.ts";
import { fieldOf, sameValue, type Value } from "../value.ts";
import { placeOf, type Finding } from "./finding.ts";
import { holdsAt, listAfter, listWrites, type ListWrite } from "./list-writes.ts";
import { quote } from "./reading.ts";

/** A node that gave a reducer the items it already had, and a reducer that kept both copies. */
export function duplicatedItems(runs: readonly Run[]): Finding[] {
  const proven = new Map<string, Finding>();
  const suspected = new Map<string, Finding>();
  /** Writers seen to leave the old items out: when theirs match, it is by chance. */
  const appenders = new Set<string>();
  for (const write of listWrites(runs)) {
    const { task, key, writer, written, before } = write;
    if (before.length === 0 || written.length === 0 || proven.has(writer)) continue;
    if (task.mutated.includes(key)) continue;
    if (!holdsAt(written, before, 0) && !holdsAt(written, before, written.length - before.length)) {
      appenders.add(writer);
    } else if (task.echoed.includes(key) || throughSubgraph(write)) {
      if (keptBoth(write)) proven.set(writer, describe(write));
    } else if (written.length > before.length && !suspected.has(writer)) {
      const couldRead = task.trigger.kind !== "send" || fieldOf(task.input, key) !== undefined;
      if (couldRead && keptBoth(write)) suspected.set(writer, describe(write));
    }
  }
  for (const writer of appenders) suspected.delete(writer);
  return [...suspected.values(), ...proven.values()];
}

function throughSubgraph({ task, key, before }: ListWrite): boolean {
  return task.subgraphRuns.some(
    (run) => run.resumed || sameValue(fieldOf(run.steps[0]?.after, key), before),
  );
}

/** Not so for a reducer that merges by id, removes repeats or replaces. */
function keptBoth(write: ListWrite): boolean {
  const { before, written } = write;
  return [before[0], before.at(-1)].some((old) => {
    const copies = (list: readonly Value[]): number => list.filter((x) => sameValue(x, old)).length;
    return copies(listAfter(write)) > copies(written);
  });
}

function describe(write: ListWrite): Finding {
  const { task, key, before, written } = write;
  return {
    id: "duplicated-items",
    severity: "warning",
    ...placeOf(task),
    evidence: {
      key,
      before: quote(before),
      written: quote(written),
      after: quote(listAfter(write)),
      subgraph: throughSubgraph(write),
    },
  };
}
