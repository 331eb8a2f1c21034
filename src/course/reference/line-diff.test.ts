import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hunksOf, lineDiff } from "./line-diff.ts";

test("a diff holds both texts, line for line", async () => {
  const lines = fc.array(fc.constantFrom("a", "b", "c", "", "}"), { minLength: 1, maxLength: 30 });
  await fc.assert(
    fc.property(lines, lines, (old, next) => {
      const diff = lineDiff(old.join("\n"), next.join("\n"));
      const without = (change) =>
        diff
          .filter((line) => line.change !== change)
          .map((line) => (line.change === "added" ? next : old)[line.index]);
      expect(without("added")).toEqual(old);
      expect(without("removed")).toEqual(next);
    }),
  );
});

test("changes that lie far apart make separate hunks", () => {
  const hunks = hunksOf(lineDiff("a\nb\nc\nd\ne\nf", "A\nb\nc\nd\ne"), 1);
  expect(hunks.map((hunk) => hunk.map(({ change, index }) => `${change} ${index}`))).toEqual([
    ["removed 0", "added 0", "kept 1"],
    ["kept 4", "removed 5"],
  ]);
});
