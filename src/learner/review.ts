/** The review schedule. A card is an interview question, named by its folder. */
import { onProgress } from "./marks.ts";
import { DAY, startOfDay } from "./review/days.ts";
import { dueAt, nextTime, type Grade } from "./review/history.ts";
import type { Scheduler } from "./review/scheduler.ts";
import { addToHistory, historyOf, REVIEW_PREFIX } from "./review/store.ts";

export { GRADES, type Grade } from "./review/history.ts";
export { historyOf, reviewProblem } from "./review/store.ts";

/** Rejects when the library cannot be fetched. */
export async function loadScheduler(): Promise<Scheduler> {
  const { createScheduler } = await import("./review/scheduler.ts");
  return createScheduler();
}

/** Resolves to how long the card is put away, in milliseconds. Rejects as `loadScheduler` does. */
export async function rate(id: string, grade: Grade): Promise<number> {
  return rateWith(await loadScheduler(), id, grade);
}

/** A card put away for days is due from the start of its day, not from the hour it was rated. */
export function rateWith(scheduler: Scheduler, id: string, grade: Grade): number {
  const now = Date.now();
  const interval = scheduler(historyOf(id), now)[grade];
  const due = interval < DAY ? now + interval : startOfDay(now, interval / DAY);
  addToHistory(id, (history) => ({ ratings: [{ at: nextTime(history, now), grade, due }] }));
  return interval;
}

/** A card that was never rated or brought back is new, not due. */
export function isDue(id: string, now = Date.now()): boolean {
  return (dueAt(historyOf(id)) ?? Infinity) <= now;
}

/** Makes a topic's questions due now, rated before or not. Their ratings stand. */
export function bringBack(ids: readonly string[]): void {
  for (const id of ids) {
    addToHistory(id, (history) => ({ broughtBackAt: nextTime(history, Date.now()) }));
  }
}

/** Calls back when the schedule may have changed, in any tab. Returns a function that stops. */
export function onReview(listener: () => void): () => void {
  return onProgress(listener, REVIEW_PREFIX);
}
