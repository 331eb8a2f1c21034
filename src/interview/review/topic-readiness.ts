import { dueAt, isBroughtBack, type History } from "../../learner/review/history.ts";
import type { Card } from "../bank/card.ts";
import type { Topic } from "../topics.ts";
import type { Entry } from "./queue.ts";

/** `open` is a card never rated, or one that was known and has fallen due. */
export type Standing = "known" | "shaky" | "open";

export interface TopicReadiness {
  readonly standings: readonly Standing[];
  /** The lessons of its shaky questions. */
  readonly revisit: readonly NonNullable<Card["lesson"]>[];
}

export function standingOf(history: History, now: number): Standing {
  const grade = history.ratings.at(-1)?.grade;
  if (isBroughtBack(history) || grade === "again" || grade === "hard") return "shaky";
  return (dueAt(history) ?? 0) > now ? "known" : "open";
}

export function readinessOf(all: readonly Entry[], topic: Topic, now: number): TopicReadiness {
  const entries = all.filter(({ card }) => card.topic === topic);
  const standings = entries.map(({ history }) => standingOf(history, now));
  const lessons = entries.flatMap(({ card }, i) => (standings[i] === "shaky" && card.lesson) || []);
  return { standings, revisit: [...new Map(lessons.map((each) => [each.href, each])).values()] };
}
