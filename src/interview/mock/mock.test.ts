import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LENGTHS, newMock } from "../../learner/mocks/mock.ts";
import { pickQuestions, PLANS } from "./plan.ts";
import { scoresOf } from "./score.ts";

const cards = ["explain", "predict", "bug", "code", "design"].flatMap((kind) =>
  Array.from({ length: 12 }, (_, n) => ({ id: `${kind}-${n}`, kind, topic: `topic-${n}` })),
);
const cardOf = (id) => cards.find((card) => card.id === id);

test("an interview follows its plan, and repeats neither a topic nor the last one's questions", async () => {
  const dice = fc.array(fc.nat(99), { minLength: 16 });
  await fc.assert(
    fc.property(fc.constantFrom(...LENGTHS), dice, (minutes, throws) => {
      const random = () => throws.pop() / 100;
      const first = pickQuestions(cards, minutes, new Set(), random);
      const second = pickQuestions(cards, minutes, new Set(first), random);
      expect(second.map((id) => cardOf(id).kind)).toEqual(PLANS[minutes]);
      expect(new Set(second.map((id) => cardOf(id).topic)).size).toBe(second.length);
      expect(second.filter((id) => first.includes(id))).toEqual([]);
    }),
  );
});

test("once every question has been asked, they are asked again", () => {
  const asked = new Set(cards.map(({ id }) => id));
  expect(new Set(pickQuestions(cards, 45, asked)).size).toBe(PLANS[45].length);
});

test("ticks never count as graded, and a task is right only if every check passed", () => {
  const results = {
    "predict-0": { passed: [true], ticked: [0, 1] },
    "predict-1": { passed: [] },
    "bug-0": { passed: [true, false] },
    "code-0": { passed: [true, true] },
    "explain-0": { ticked: [0, 2, 9] },
    "design-0": {},
    "left-the-bank": { passed: [true] },
  };
  const { turns } = newMock("a", 45, Object.keys(results), 0);
  const scores = scoresOf(
    turns.map((turn) => ({ ...turn, ...results[turn.question] })),
    cards.map((card) => ({ ...card, points: ["a", "b", "c"] })),
  );
  expect(scores).toMatchObject({
    byRunning: { got: 2, total: 4 },
    byLearner: { got: 2, total: 6 },
  });
});
