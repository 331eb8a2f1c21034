import { Tour, TOURS } from "./accessibility-tours.ts";
import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";

// Two looks, between which each language, theme and layout is seen once.
for (const [lang, colorScheme, width] of [
  ["en", "light", 1440],
  ["zh", "dark", 390],
] as const) {
  test.describe(`${lang}, ${colorScheme}, ${width} px`, () => {
    test.use({
      colorScheme,
      viewport: { width, height: 900 },
    });

    for (const [name, walk] of Object.entries(TOURS)) {
      test(`${name}: no axe violation and no sideways scroll`, async ({ page }) => {
        const audit = async (state, part) => {
          expect.soft(await violations(page, part), state).toEqual([]);
          const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
          expect.soft(pageWidth, state).toBe(width);
        };
        await walk(new Tour(page, lang, audit));
      });
    }
  });
}
