import type { Length } from "../../learner/mocks/mock.ts";
import type { Card } from "../bank/card.ts";

/** The kinds that are asked, in order. Each length opens with talk and ends with the longest work. */
export const PLANS: Record<Length, readonly Card["kind"][]> = {
  15: ["explain", "predict", "explain", "bug"],
  30: ["explain", "predict", "bug", "code", "design"],
  45: ["explain", "predict", "explain", "bug", "predict", "explain", "code", "design"],
};

type Candidate = Pick<Card, "id" | "kind" | "topic">;

/** Prefers questions that earlier interviews did not ask, and then topics that this one has not. */
export function pickQuestions(
  cards: readonly Candidate[],
  minutes: Length,
  asked: ReadonlySet<string>,
  random: () => number = Math.random,
): string[] {
  const picked: Candidate[] = [];
  const staleness = ({ id, topic }: Candidate): number =>
    (asked.has(id) ? 2 : 0) + (picked.some((card) => card.topic === topic) ? 1 : 0);
  for (const kind of PLANS[minutes]) {
    const left = cards.filter((card) => card.kind === kind && !picked.includes(card));
    const least = Math.min(...left.map(staleness));
    const best = left.filter((card) => staleness(card) === least);
    const card = best[Math.floor(random() * best.length)];
    if (card) picked.push(card);
  }
  return picked.map(({ id }) => id);
}
