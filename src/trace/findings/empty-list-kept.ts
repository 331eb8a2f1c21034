import type { Run } from "../model.ts";
import { placeOf, type Finding } from "./finding.ts";
import { holdsAt, listAfter, listWrites } from "./list-writes.ts";
import { quote } from "./reading.ts";

const SAYS_CLEAR = /(^|[_\s-])(clear|reset|wipe|flush|purge|forget)($|[_\sA-Z-])|清空|重置/;

/**
 * An empty list that a reducer added nothing for. The trace cannot tell "clear it" from "nothing
 * found", so this is a note unless the node never adds items and is named for clearing.
 */
export function emptyListKept(runs: readonly Run[]): Finding[] {
  const found = new Map<string, Finding>();
  const appenders = new Set<string>();
  for (const write of listWrites(runs)) {
    const { task, key, writer, written, before } = write;
    if (written.length > 0) appenders.add(writer);
    if (written.length > 0 || before.length === 0 || found.has(writer)) continue;
    if (task.trigger.kind === "send" || task.subgraphRuns.length > 0) continue;
    const after = listAfter(write);
    if (!holdsAt(after, before, 0)) continue;
    const evidence = { key, after: quote(after) };
    found.set(writer, { id: "empty-list-kept", severity: "note", ...placeOf(task), evidence });
  }
  return [...found].map(([writer, finding]) =>
    SAYS_CLEAR.test(finding.node) && !appenders.has(writer)
      ? { ...finding, severity: "warning" }
      : finding,
  );
}
