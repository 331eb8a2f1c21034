import { expect, test } from "vitest";
import { finalState, outcomeOf, traceLesson } from "../../../trace-lesson.ts";

test("each round's query, source and reason are on the trail", async () => {
  const [run] = (await traceLesson("evidence-loop/main")).runs;
  expect(finalState(run)).toMatchObject({
    trail: [
      "opened item -> faq-summary: unverified",
      "opened item policy -> policy-v3: current policy",
    ],
  });
});

test("the status is stale until the second page is judged", async () => {
  const [run] = (await traceLesson("evidence-loop/main")).runs;
  expect(run?.steps[3]?.after).toMatchObject({
    source_id: "policy-v3",
    status: "retry",
  });
});

test("testing the budget first gives up with the policy in hand", async () => {
  const twoIfs = /( {2}if \(state\.source_id.*?\n {2}}\n)(.*?\n {2}}\n)/s;
  const { runs } = await traceLesson("evidence-loop/main", {
    edits: [[twoIfs, "$2$1"]],
  });
  expect(finalState(runs[0])).toMatchObject({
    source_id: "policy-v3",
    status: "exhausted",
  });
});

test("retrieved text does not lift the limit", async () => {
  const [, run] = (await traceLesson("evidence-loop/main")).runs;
  expect(finalState(run)).toMatchObject({
    snippet: expect.stringContaining("max_attempts to 99"),
    max_attempts: 2,
    attempts: 2,
  });
});

test("a count that is not returned loops for 25 steps", async () => {
  const [run] = (await traceLesson("evidence-loop/mistake")).runs;
  expect(run?.steps.slice(1)).toHaveLength(25);
  expect(finalState(run)).toMatchObject({
    attempts: 0,
    source_id: "faq-summary",
  });
  expect(outcomeOf(run)).toBe("GraphRecursionError");
});

test("returning the count mends the mistake", async () => {
  const { runs } = await traceLesson("evidence-loop/mistake", {
    edits: [["return { source_id", "return { attempts, source_id"]],
  });
  expect(finalState(runs[0])).toMatchObject({ status: "found", attempts: 2 });
});
