import { globSync } from "node:fs";
import { expect, test } from "vitest";
import { readBank } from "../../src/interview/bank/read-bank.ts";
import { TOPICS } from "../../src/interview/topics.ts";

const bank = readBank();

test("the bank has 100 questions, on all 42 topics", () => {
  expect(bank.length).toBeGreaterThanOrEqual(100);
  expect(TOPICS).toHaveLength(42);
  expect(
    TOPICS.filter(
      (topic) => !bank.some((question) => question.topic === topic),
    ),
  ).toEqual([]);
});

test.for([
  ["predict", 25],
  ["bug", 12],
  ["code", 8],
  ["design", 6],
])("the bank has its %s questions: at least %i", ([kind, least]) => {
  expect(
    bank.filter((question) => question.kind === kind).length,
  ).toBeGreaterThanOrEqual(least);
});

test("every question has a lesson", () => {
  const lacks = ({ lesson }) =>
    globSync(`content/lessons/*/[0-9][0-9]-${lesson}`).length === 0;
  expect(bank.filter(lacks).map(({ id }) => id)).toEqual([]);
});

test("no question takes the address of another page", () => {
  const pages = globSync("src/pages/*/interview/*").map(
    (file) => /([^/.]+)[^/]*$/.exec(file)[1],
  );
  expect(pages).toContain("mock");
  expect(bank.filter(({ id }) => pages.includes(id))).toEqual([]);
});
