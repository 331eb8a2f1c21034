import { startOfDay } from "../../learner/review/days.ts";
import { dueAt, type History } from "../../learner/review/history.ts";
import type { Card } from "../bank/card.ts";

export const NEW_PER_DAY = 10;
/** With nothing else left, a card due this soon is shown early, so that nobody sits waiting. */
const LOOK_AHEAD = 20 * 60_000;

export interface Entry {
  readonly card: Card;
  readonly history: History;
}

export interface Queue {
  /** In the order to show them: due, then new, then due in a few minutes. */
  readonly entries: readonly Entry[];
  /** How many of them are new. */
  readonly fresh: number;
  /** How many new cards are kept for other days. */
  readonly heldBack: number;
  /** How many new cards were first rated today. */
  readonly started: number;
  /** When the first card that is left out falls due. */
  readonly nextDue?: number;
}

export function queueOf(all: readonly Entry[], now: number, newToday = NEW_PER_DAY): Queue {
  const timeOf = ({ history }: Entry): number => dueAt(history) ?? Infinity;
  const scheduled = all.filter((each) => timeOf(each) < Infinity);
  scheduled.sort((a, b) => timeOf(a) - timeOf(b));
  // The sort is stable, so each level keeps the bank's order of topics.
  const unseen = all.filter((each) => timeOf(each) === Infinity);
  unseen.sort((a, b) => a.card.level - b.card.level);

  const started = all.filter(
    ({
      history: {
        ratings: [first],
      },
    }) => first && startOfDay(first.at) === startOfDay(now),
  ).length;
  const fresh = unseen.slice(0, Math.max(newToday - started, 0));
  const due = scheduled.filter((each) => timeOf(each) <= now);
  const ahead = scheduled.slice(due.length);
  // A card due at midnight was put away for days, and belongs to tomorrow.
  const isSoon = (time: number): boolean => time <= now + LOOK_AHEAD && time !== startOfDay(time);
  return {
    entries: [...due, ...fresh, ...ahead.filter((each) => isSoon(timeOf(each)))],
    fresh: fresh.length,
    heldBack: unseen.length - fresh.length,
    started,
    nextDue: ahead.map(timeOf).find((time) => !isSoon(time)),
  };
}
