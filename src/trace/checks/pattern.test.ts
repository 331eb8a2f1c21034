import * as fc from "fast-check";
import { expect, test } from "vitest";
import { UNDEFINED } from "../value.ts";
import { firstDifference } from "./first-difference.ts";
import {
  ANYTHING,
  containing,
  having,
  inAnyOrder,
  message,
  not,
  ofLength,
  UNSET,
} from "./index.ts";
import { matches } from "./pattern.ts";

const said = (role, content) => ({ $: "message", role, fields: { content, id: "1" } });
const model = (fields) => ({ $: "instance", name: "Hit", fields });

test.for([
  ["a number", 1, [1], ["1", true, undefined]],
  ["null", null, [null], [undefined, UNDEFINED, 0]],
  ["a list", [1, 2], [[1, 2]], [[2, 1], [1], [1, 2, 3], { 0: 1, 1: 2 }]],
  ["an object", { a: 1 }, [{ a: 1 }, { a: 1, b: UNDEFINED }], [{}, { a: 1, b: null }]],
  ["an instance", { a: 1 }, [model({ a: 1 })], [model({ a: 2 }), model({ a: 1, b: 2 })]],
  ["part of an instance", having({ a: 1 }), [model({ a: 1, b: 2 })], [model({ b: 2 })]],
  ["an empty object", {}, [{}], [[], null, undefined]],
  ["UNSET", UNSET, [undefined, UNDEFINED], [null, "", 0]],
  ["ANYTHING", ANYTHING, [null, "", 0], [undefined, UNDEFINED]],
  ["containing", containing("b"), ["abc", ["a", "b"]], ["ac", ["abc"], { b: 1 }]],
  ["ofLength", ofLength(2), ["ab", [0, 0]], ["a", { length: 2 }]],
  [
    "inAnyOrder",
    inAnyOrder(1, 1, 2),
    [[1, 2, 1]],
    [
      [1, 2, 2],
      [1, 2],
      [1, 1, 2, 2],
    ],
  ],
  ["inAnyOrder, trying again", inAnyOrder(ANYTHING, 1), [[1, 2]], [[2, 2]]],
  ["having", having({ a: 1, b: UNSET }), [{ a: 1, c: 3 }], [{ a: 1, b: 2 }, [1]]],
  ["not", not(containing("x")), ["abc", undefined], ["xyz"]],
  [
    "message",
    message("ai", containing("hi")),
    [said("ai", "hi there")],
    [said("human", "hi"), said("ai", "no"), { role: "ai", content: "hi" }],
  ],
])("%s accepts and refuses what it says", ([, pattern, accepted, refused]) => {
  expect(accepted.filter((value) => !matches(value, pattern))).toEqual([]);
  expect(refused.filter((value) => matches(value, pattern))).toEqual([]);
});

test("a list matches any shuffle of its items, and no list with one more", async () => {
  const shuffles = fc
    .array(fc.nat(3), { maxLength: 6 })
    .chain((list) =>
      fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
    );
  await fc.assert(
    fc.property(shuffles, ([list, shuffled]) => {
      expect(matches(shuffled, inAnyOrder(...list))).toBe(true);
      expect(matches([...shuffled, 0], inAnyOrder(...list))).toBe(false);
    }),
  );
});

test.for([
  [[{ a: 1 }, { a: 3 }], [{ a: 1 }, { a: 2 }], "[1].a"],
  [{ a: 1, extra: 2 }, { a: 1 }, ".extra"],
  [{ a: 1, b: [0] }, having({ b: [1] }), ".b[0]"],
  [[1], [1, 2], ""],
  [[1], inAnyOrder(2), ""],
  ["text", { a: 1 }, ""],
])("%j parts from %j at %j", ([value, pattern, where]) => {
  expect(firstDifference(value, pattern)).toBe(where);
});
