import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LARGEST_SEED, LEVELS, queryOf, readAddress } from "./address.ts";

test("an address survives its link", async () => {
  const seed = fc.integer({ min: 0, max: LARGEST_SEED });
  await fc.assert(
    fc.property(fc.record({ level: fc.constantFrom(...LEVELS), seed }), (address) => {
      expect(readAddress(queryOf(address), 5)).toEqual(address);
    }),
  );
});

test.each([
  ["", { level: 1, seed: 5 }],
  ["?level=3", { level: 3, seed: 5 }],
  ["?level=２&seed=%20４２%0D%0A", { level: 2, seed: 42 }],
  ["?seed=007", { level: 1, seed: 7 }],
  ["?v=2&level=9&seed=1", { part: "v", given: "2" }],
  ["?level=4", { part: "level", given: "4" }],
  ...["", "-1", "1.5", "1e3", "0x10", "12abc", "<b>", "1000000000"].map((given) => [
    `?seed=${given}`,
    { part: "seed", given },
  ]),
  [`?seed=${"9".repeat(400)}`, { part: "seed", given: `${"9".repeat(30)}…` }],
])("%s", (query, read) => {
  expect(readAddress(query, 5)).toEqual(read);
});
