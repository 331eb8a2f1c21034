import * as fc from "fast-check";
import { expect, test } from "vitest";
import { firstOrder, isRight, lackOf, orderOf } from "./reply.ts";

const state = (value) => ({ form: "state", keys: [{ name: "key", value }] });

test.for([
  [33, " 33 "],
  [33, "３３"],
  [33, "\ufeff33\r\n"],
  [true, "True"],
  [null, "None"],
  ["done", "done"],
  ["done", "“done”"],
  ["gave up", "gave up"],
  [["a", "b"], "['a', \"b\",]"],
  [["a", "b"], "【“a”，“b”】"],
  [{ a: 1, b: 2 }, "{b: 2, a: 1}"],
  [{ $: "set", items: [1] }, "[1]"],
  [undefined, "undefined"],
  [undefined, "未设置"],
])("%j may be typed as %j", ([value, typed]) => {
  expect(lackOf(state(value), [typed])).toBeUndefined();
  expect(isRight(state(value), [typed])).toBe(true);
});

test.for([
  [33, '"33"'],
  ["33", "33"],
  [["a", "b"], '["b", "a"]'],
  [["a"], "a"],
  [undefined, "null"],
  ["undefined", "undefined"],
  [0, "false"],
])("%j is not %j", ([value, typed]) => {
  expect(isRight(state(value), [typed])).toBe(false);
});

test.for(["", "  ", '["a"', "[a, b]", '"open'])("%j is not graded until it is mended", (typed) => {
  expect(lackOf(state(1), [typed])).toBe("state");
  expect(isRight(state(1), [typed])).toBe(false);
});

test("every key must be right", () => {
  const keys = [1, 2].map((value) => ({ name: `k${value}`, value }));
  expect(isRight({ form: "state", keys }, ["1", "2"])).toBe(true);
  expect(isRight({ form: "state", keys }, ["1", "3"])).toBe(false);
});

test("no choice is not the first option", () => {
  const puzzle = { form: "choose", options: ["a", "b"], answer: "a" };
  expect([[], ["0"], ["1"]].map((reply) => isRight(puzzle, reply))).toEqual([false, true, false]);
  expect(lackOf(puzzle, [])).toBe("choose");
});

test("the steps are all offered, and never already in order", async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(fc.string(), { minLength: 2 }), (steps) => {
      expect(firstOrder(steps).toSorted()).toEqual(steps.toSorted());
      expect(isRight({ form: "order", steps }, firstOrder(steps))).toBe(false);
    }),
  );
});

test("an order of steps that the question no longer has is dropped", () => {
  expect(orderOf(["b", "a", "c"], ["c", "b", "a"])).toEqual(["c", "b", "a"]);
  expect(orderOf(["b", "a", "c"], ["c", "x", "a"])).toEqual(["a", "b", "c"]);
});
