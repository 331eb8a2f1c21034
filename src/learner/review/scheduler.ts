/** The only module that imports ts-fsrs. It is loaded when a card is about to be rated. */
import { DefaultScheduler, Rating } from "ts-fsrs";
import { DAY, wallClock } from "./days.ts";
import { GRADES, type Grade, type History } from "./history.ts";

const RATINGS = { again: Rating.Again, hard: Rating.Hard, good: Rating.Good, easy: Rating.Easy };

/** How long each grade would put a card away, in milliseconds. */
export type Intervals = Readonly<Record<Grade, number>>;

export type Scheduler = (history: History, now: number) => Intervals;

export async function createScheduler(): Promise<Scheduler> {
  // FSRS-7 puts a new card away for 54 days after one "easy": past any interview.
  const fsrs = await DefaultScheduler({ version: "FSRS-6", maximumInterval: 180 });

  return ({ ratings }, now) => {
    // The library counts UTC days, and refuses a time before the last, or of 0.
    let latest = 1;
    const clock = (time: number): Date => new Date((latest = Math.max(latest, wallClock(time))));

    let card = fsrs.newCard({ now: clock(ratings[0]?.at ?? now) });
    for (const { at, grade } of ratings) {
      card = fsrs.review({ card, grade: RATINGS[grade], now: clock(at) }).card;
    }
    const at = clock(now);
    const intervalOf = (grade: Grade): number => {
      const { dueAt } = fsrs.review({ card, grade: RATINGS[grade], now: at }).card;
      const interval = dueAt.getTime() - at.getTime();
      return interval < DAY ? interval : Math.round(interval / DAY) * DAY;
    };
    return Object.fromEntries(GRADES.map((grade) => [grade, intervalOf(grade)])) as Intervals;
  };
}
