import type { Run } from "../model.ts";
import { fieldOf, sameValue, type Value } from "../value.ts";
import { placeOf, type Finding, type Severity } from "./finding.ts";
import { holdsAt, listAfter, listWrites, type ListWrite } from "./list-writes.ts";
import { quote } from "./reading.ts";

/** A reducer that has dropped a node's repeats this often is trusted, as each look reads the whole list. */
const ENOUGH_MERGES = 50;

/** A node that gave a reducer the items it already had, and a reducer that kept both copies. */
export function duplicatedItems(runs: readonly Run[]): Finding[] {
  const proven = new Map<string, Finding>();
  const suspected = new Map<string, Finding>();
  /** Old items with some left out or none added: a filter or a trim, or the same results twice. */
  const overlapping = new Map<string, Finding>();
  /** Writers seen to leave the old items out: when theirs match, it is by chance. */
  const appenders = new Set<string>();
  const firstWrites = new Map<string, ListWrite>();
  const merges = new Map<string, number>();
  const merged = ({ writer }: ListWrite): void =>
    void merges.set(writer, (merges.get(writer) ?? 0) + 1);
  for (const write of listWrites(runs)) {
    const { task, key, writer, written, before } = write;
    if (written.length === 0 || proven.has(writer) || task.mutated.includes(key)) continue;
    if (merges.get(writer) === ENOUGH_MERGES) continue;
    const first = firstWrites.get(writer) ?? write;
    firstWrites.set(writer, first);
    if (before.length === 0) continue;
    const whole =
      holdsAt(written, before, 0) || holdsAt(written, before, written.length - before.length);
    if (whole && (task.echoed.includes(key) || throughSubgraph(write))) {
      if (keptBoth(write)) proven.set(writer, describe(write, "warning"));
      else merged(write);
      continue;
    }
    if (appenders.has(writer)) continue;
    const constant = first.before.length !== before.length && sameValue(first.written, written);
    if (constant || !(whole || startsWithOldItems(write))) {
      appenders.add(writer);
      continue;
    }
    const grown = whole && written.length > before.length;
    const found = grown ? suspected : overlapping;
    const couldRead = task.trigger.kind !== "send" || fieldOf(task.input, key) !== undefined;
    if (found.has(writer) || !couldRead || !(grown || startsWithOldItems(write))) continue;
    if (keptBoth(write)) found.set(writer, describe(write, grown ? "warning" : "note"));
    else merged(write);
  }
  const unexcused = [...suspected, ...overlapping].filter(([writer]) => !appenders.has(writer));
  return [...unexcused.map(([, finding]) => finding), ...proven.values()];
}

/** Whether a write opens with two different old items, in their old order. */
function startsWithOldItems({ written: [first, second], before }: ListWrite): boolean {
  if (second === undefined || sameValue(first, second)) return false;
  const at = before.findIndex((old) => sameValue(old, first));
  return at >= 0 && before.some((old, i) => i > at && sameValue(old, second));
}

function throughSubgraph({ task, key, before }: ListWrite): boolean {
  return task.subgraphRuns.some(
    (run) => run.resumed || sameValue(fieldOf(run.steps[0]?.after, key), before),
  );
}

/** Not so for a reducer that merges by id, removes repeats or replaces. */
function keptBoth(write: ListWrite): boolean {
  const { before, written } = write;
  return [before[0], before.at(-1), written[0]].some((old) => {
    const copies = (list: readonly Value[]): number => list.filter((x) => sameValue(x, old)).length;
    return copies(listAfter(write)) > Math.max(copies(written), copies(before));
  });
}

function describe(write: ListWrite, severity: Severity): Finding {
  const { task, key, before, written } = write;
  const { run } = task.step;
  return {
    id: "duplicated-items",
    severity,
    ...placeOf(task),
    evidence: {
      key,
      before: quote(before, run),
      written: quote(written, run),
      after: quote(listAfter(write), run),
      subgraph: throughSubgraph(write),
    },
  };
}
