/**
 * A card's history is every rating it was given. The scheduler's state is never stored but replayed
 * from them, so two tabs or two browsers merge by keeping the ratings of both.
 */

export const GRADES = ["again", "hard", "good", "easy"] as const;

export type Grade = (typeof GRADES)[number];

export interface Rating {
  readonly at: number;
  readonly grade: Grade;
  /** When this rating asked to see the card next. */
  readonly due: number;
}

export interface History {
  /** Earliest first. */
  readonly ratings: readonly Rating[];
  /** When a wrong drill last asked for the card, or 0. */
  readonly broughtBackAt: number;
}

/** The end of the year 9999, which leaves a `Date` room for any interval. */
export const LATEST_TIME = 253_402_300_799_999;

export const NO_HISTORY: History = { ratings: [], broughtBackAt: 0 };

const inOrder = (a: Rating, b: Rating): number =>
  a.at - b.at || GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) || a.due - b.due;

export function mergeHistories(a: History, b: History): History {
  const sorted = [...a.ratings, ...b.ratings].sort(inOrder);
  return {
    ratings: sorted.filter((rating, i) => i === 0 || inOrder(sorted[i - 1] ?? rating, rating) < 0),
    broughtBackAt: Math.max(a.broughtBackAt, b.broughtBackAt),
  };
}

/** Brought back, and not rated since. */
export function isBroughtBack({ ratings, broughtBackAt }: History): boolean {
  return broughtBackAt > (ratings.at(-1)?.at ?? 0);
}

/** A new card has no such time. One that was brought back is due before any other. */
export function dueAt(history: History): number | undefined {
  return isBroughtBack(history) ? 0 : history.ratings.at(-1)?.due;
}

/** A time for the next entry: now, unless a clock that ran ahead has written a later one. */
export function nextTime({ ratings, broughtBackAt }: History, now: number): number {
  const next = Math.max(now, broughtBackAt + 1, (ratings.at(-1)?.at ?? 0) + 1);
  return Math.min(next, LATEST_TIME);
}
