import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pageBreaks } from "./page-breaks.ts";

const pagesOf = (items, room) => {
  const page = (starts, index) => items.slice(starts[index], starts[index + 1]);
  const starts = pageBreaks(items, (tried, index) => page(tried, index).length <= room);
  return starts.map((_, index) => page(starts, index));
};

test("code is split at a blank line near its middle", () => {
  expect(pagesOf([..."ab", "", ..."cdefg"], 6)).toEqual([[..."ab", ""], [..."cdefg"]]);
});

test("pages fit, and hold every item once", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom("", "x"), { maxLength: 60, size: "max" }),
      fc.integer({ min: 1, max: 20 }),
      async (items, room) => {
        const pages = pagesOf(items, room);
        expect(pages.flat()).toEqual(items);
        expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(room);
      },
    ),
  );
});
