import { expect, test } from "vitest";
import { checkEnding, orderPrograms } from "./program-list.ts";

const FAILED = { kind: "failed", error: { name: "TypeError", message: "oops" } };

test("tabs go main, the labelled programs as listed, then the mistake", () => {
  const declared = { programs: { z: "Z", a: "A" }, fails: [] };
  expect(orderPrograms(["a", "main", "mistake", "z"], declared)).toEqual([
    "main",
    "z",
    "a",
    "mistake",
  ]);
});

test.each([
  [["mistake"], {}, [], "Is main.ts missing?"],
  [["main"], { extra: "Extra" }, [], 'unknown program "extra"'],
  [["main"], {}, ["mistake"], 'unknown program "mistake"'],
  [["main", "extra"], {}, [], "extra.ts needs a tab label"],
])("programs %j with labels %j and fails %j are refused", (names, programs, fails, reason) => {
  expect(() => orderPrograms(names, { programs, fails })).toThrow(reason);
});

test("a program must fail exactly when its lesson says so", () => {
  expect(() => checkEnding(FAILED, true)).not.toThrow();
  expect(() => checkEnding({ kind: "finished" }, false)).not.toThrow();
  expect(() => checkEnding(FAILED, false)).toThrow("TypeError: oops");
  expect(() => checkEnding({ kind: "finished" }, true)).toThrow("did not fail");
});

test("hitting a limit does not count as the failure that a lesson meant", () => {
  expect(() => checkEnding({ kind: "limit", limit: "runningMs" }, true)).toThrow("runningMs");
});
