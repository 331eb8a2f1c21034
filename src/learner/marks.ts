/**
 * Progress is a set of marks. A mark is a number that only rises, under a key of its own, so two
 * tabs or two browsers merge by taking the larger, in any order.
 */
import { keysStartingWith, readItem, writeItem, type StorageFailure } from "./storage.ts";

const FORMAT = "superstep-progress";
const VERSION = 1;
const PREFIX = "superstep:progress:";

/**
 * `visited` is a lesson's, and holds the time of the latest visit. `vote` and `settled` are a
 * myth's. The rest are an exercise's.
 */
export const MARK_KINDS = [
  "visited",
  "solved",
  "unaided",
  "solution-seen",
  "hints",
  "vote",
  "settled",
] as const;

export interface Mark {
  readonly kind: (typeof MARK_KINDS)[number];
  readonly id: string;
  readonly value: number;
}

export type ProgressProblem = StorageFailure | "newer";

type MarkName = Pick<Mark, "kind" | "id">;

/** What storage refused lasts as long as the page. */
const unsaved = new Map<string, number>();
const listeners = new Set<() => void>();
let problem: ProgressProblem | undefined;

export function markKey({ kind, id }: MarkName): string {
  return `${PREFIX}${kind}:${id}`;
}

export function markText(value: number): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, value });
}

/** A damaged mark holds nothing to rescue, so it counts as not made. */
export function storedMark(name: MarkName): number | "newer" {
  const item = readItem(markKey(name));
  if (item === "blocked" || item.text === null) return 0;
  try {
    const { format, version, value } = JSON.parse(item.text) as Record<string, unknown>;
    if (format === FORMAT && Number(version) > VERSION) return "newer";
    const known = format === FORMAT && version === VERSION;
    return known && Number.isSafeInteger(value) ? Math.max(Number(value), 0) : 0;
  } catch {
    return 0;
  }
}

export function readMark(name: MarkName): number {
  const stored = storedMark(name);
  return Math.max(stored === "newer" ? 0 : stored, unsaved.get(markKey(name)) ?? 0);
}

export function raiseMark(mark: Mark): void {
  const stored = storedMark(mark);
  const value = Math.max(mark.value, readMark(mark));
  if (value === stored) return;
  problem = stored === "newer" ? stored : writeItem(markKey(mark), markText(value));
  if (problem) unsaved.set(markKey(mark), value);
  else unsaved.delete(markKey(mark));
  announceProgress();
}

/** The marks that have a key, whether or not their value can be read. */
export function markNames(): MarkName[] {
  const keys = [...new Set([...keysStartingWith(PREFIX), ...unsaved.keys()])].sort();
  return MARK_KINDS.flatMap((kind) => {
    const start = markKey({ kind, id: "" });
    const ids = keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
    return ids.map((id) => ({ kind, id }));
  });
}

export function allMarks(): Mark[] {
  return markNames()
    .map((name) => ({ ...name, value: readMark(name) }))
    .filter(({ value }) => value > 0);
}

/** Why the latest mark was not saved. */
export function progressProblem(): ProgressProblem | undefined {
  return problem;
}

export function announceProgress(): void {
  for (const listener of [...listeners]) listener();
}

/** Calls back when progress changes, in this tab or another. Returns a function that stops. */
export function onProgress(listener: () => void, prefix = PREFIX): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  const notify = (): void => listener();
  listeners.add(notify);
  // Clearing the storage has no key.
  addEventListener("storage", ({ key }) => (key ?? prefix).startsWith(prefix) && notify(), {
    signal,
  });
  // A page restored by the Back button has missed the events meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && notify(), { signal });
  return () => {
    listeners.delete(notify);
    watching.abort();
  };
}
