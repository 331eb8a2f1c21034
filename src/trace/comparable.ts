import { RANDOM_ID } from "./alike.ts";
import type { TraceEvent } from "./events.ts";

/** In the message of Python's `NodeTimeoutError`. */
const ELAPSED = /\(elapsed: [\d.]+s\)/g;

/**
 * A trace as text that is the same for each faithful execution of a program: one line an event,
 * with random ids numbered and no measured time. Console text comes last and whole, as runtimes may
 * cut it differently.
 */
export function comparable(events: readonly TraceEvent[]): string[] {
  const ids = new Map<string, string>();
  const numbered = (id: string): string => {
    if (!ids.has(id)) ids.set(id, `id-${ids.size + 1}`);
    return ids.get(id) ?? id;
  };
  const printed = (stream: string): string =>
    events.map((e) => (e.type === "output" && e.stream === stream ? e.text : "")).join("");
  return [
    ...events.filter(({ type }) => type !== "output"),
    { stdout: printed("stdout") },
    { stderr: printed("stderr") },
  ].map((event) =>
    JSON.stringify(event).replace(RANDOM_ID, numbered).replace(ELAPSED, "(elapsed)"),
  );
}
