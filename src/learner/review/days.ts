export const DAY = 86_400_000;

/** Midnight on the learner's own calendar, where a day may be 23 or 25 hours long. */
export function startOfDay(time: number, daysLater = 0): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater).getTime();
}

/** What the learner's clock shows, as if it were UTC. */
export function wallClock(time: number): number {
  return time - new Date(time).getTimezoneOffset() * 60_000;
}
