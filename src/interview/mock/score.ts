import type { Turn } from "../../learner/mocks/mock.ts";
import type { Card } from "../bank/card.ts";

/** A turn with its question, and its index in the interview. */
export interface Asked {
  readonly turn: Turn;
  readonly card: Card;
  readonly index: number;
}

export interface Score {
  readonly asked: readonly Asked[];
  readonly got: number;
  readonly total: number;
}

/** None until it has been graded. */
export function verdictOf({ passed }: Turn): "right" | "wrong" | "skipped" | undefined {
  if (!passed) return undefined;
  if (passed.length === 0) return "skipped";
  return passed.every(Boolean) ? "right" : "wrong";
}

export function pointsOf({ turn, card }: Asked): number {
  return card.points.filter((_, point) => turn.ticked.includes(point)).length;
}

/** Two scores that are never added up: questions that running graded, and points the learner ticked. */
export function scoresOf(
  turns: readonly Turn[],
  cards: readonly Card[],
): { byRunning: Score; byLearner: Score } {
  const all = turns.flatMap((turn, index) => {
    const card = cards.find(({ id }) => id === turn.question);
    return card ? { turn, card, index } : [];
  });
  const spoken = all.filter(({ card }) => card.kind === "explain" || card.kind === "design");
  const run = all.filter((asked) => !spoken.includes(asked));
  return {
    byRunning: {
      asked: run,
      got: run.filter(({ turn }) => verdictOf(turn) === "right").length,
      total: run.length,
    },
    byLearner: {
      asked: spoken,
      got: spoken.reduce((sum, asked) => sum + pointsOf(asked), 0),
      total: spoken.reduce((sum, { card }) => sum + card.points.length, 0),
    },
  };
}
