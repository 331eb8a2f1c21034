import type { Run } from "../model.ts";
import { placeOf, type Finding } from "./finding.ts";
import { holdsAt, listAfter, listWrites } from "./list-writes.ts";
import { quote } from "./reading.ts";

/**
 * An empty list that a reducer added nothing for. "Clear it" and "nothing found" leave the same
 * trace, so this is always a note.
 */
export function* emptyListKept(runs: readonly Run[]): Generator<Finding> {
  const reported = new Set<string>();
  for (const write of listWrites(runs)) {
    const { task, key, writer, written, before } = write;
    if (written.length > 0 || before.length === 0 || reported.has(writer)) continue;
    if (task.trigger.kind === "send" || task.subgraphRuns.length > 0) continue;
    const after = listAfter(write);
    if (!holdsAt(after, before, 0)) continue;
    reported.add(writer);
    const evidence = { key, after: quote(after, task.step.run) };
    yield { id: "empty-list-kept", severity: "note", ...placeOf(task), evidence };
  }
}
