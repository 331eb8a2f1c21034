import * as fc from "fast-check";
import { expect, test } from "vitest";
import { windowAround } from "./window-around.ts";

test("a window is full, stays in the list, and holds the index and its neighbours", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 20_000 }), fc.nat(), (length, seed) => {
      const index = seed % length;
      const shown = windowAround(index, length, 300);
      expect(shown).toHaveLength(Math.min(length, 300));
      expect(shown[0]).toBeGreaterThanOrEqual(0);
      expect(shown[0]).toBeLessThanOrEqual(Math.max(0, index - 70));
      expect(shown.at(-1)).toBeLessThan(length);
      expect(shown.at(-1)).toBeGreaterThanOrEqual(Math.min(length - 1, index + 70));
    }),
    { seed: 1, numRuns: 500 },
  );
});
