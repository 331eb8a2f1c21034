/** Each card's history has a key of its own, named by its question's folder. */
import { announceProgress, type ProgressProblem } from "../marks.ts";
import { keysStartingWith, readItem, writeItem } from "../storage.ts";
import {
  GRADES,
  LATEST_TIME,
  mergeHistories,
  NO_HISTORY,
  type History,
  type Rating,
} from "./history.ts";

const FORMAT = "superstep-review";
const VERSION = 1;

export const REVIEW_PREFIX = "superstep:review:";

/** What storage refused lasts as long as the page. */
const unsaved = new Map<string, History>();
let problem: ProgressProblem | undefined;

export function historyKey(id: string): string {
  return REVIEW_PREFIX + id;
}

export function historyText(history: History): string {
  const { ratings, broughtBackAt } = mergeHistories(history, NO_HISTORY);
  return JSON.stringify({ format: FORMAT, version: VERSION, ratings, broughtBackAt });
}

const isTime = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LATEST_TIME;

const isRating = ({ at, grade, due }: Rating): boolean =>
  isTime(at) && isTime(due) && GRADES.includes(grade);

/** A damaged history counts as none, so its card is new again. */
export function storedHistory(id: string): History | "newer" {
  const item = readItem(historyKey(id));
  if (item === "blocked" || item.text === null) return NO_HISTORY;
  try {
    const record = JSON.parse(item.text) as History & { format: unknown; version: unknown };
    const { format, version, ratings, broughtBackAt } = record;
    if (format === FORMAT && Number(version) > VERSION) return "newer";
    const known = format === FORMAT && version === VERSION;
    const sound = known && isTime(broughtBackAt) && ratings.every(isRating);
    return sound ? { ratings, broughtBackAt } : NO_HISTORY;
  } catch {
    return NO_HISTORY;
  }
}

export function historyOf(id: string): History {
  const stored = storedHistory(id);
  return mergeHistories(stored === "newer" ? NO_HISTORY : stored, unsaved.get(id) ?? NO_HISTORY);
}

/** Reads and writes without a pause between, so that it adds to what other tabs last saved. */
export function addToHistory(id: string, addition: (history: History) => Partial<History>): void {
  const before = historyOf(id);
  const history = mergeHistories(before, { ...NO_HISTORY, ...addition(before) });
  problem =
    storedHistory(id) === "newer" ? "newer" : writeItem(historyKey(id), historyText(history));
  if (problem) unsaved.set(id, history);
  else unsaved.delete(id);
  announceProgress();
}

/** The cards that have a key, whether or not their history can be read. */
export function reviewedIds(): string[] {
  const stored = keysStartingWith(REVIEW_PREFIX).map((key) => key.slice(REVIEW_PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].sort();
}

/** Why the latest rating was not saved. */
export function reviewProblem(): ProgressProblem | undefined {
  return problem;
}
