import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** The gzipped bytes of the sandbox's engine, as built. */
export function engineBytes(): number {
  return gzipSync(readFileSync(".generated/engine.js")).length;
}

/** The gzipped bytes of the script, inline or fetched, that a page asks for before its load event. */
export async function scriptBeforeLoad(page: Page, url: string): Promise<number> {
  await page.goto(url);
  // A script is listed only once it has arrived.
  await page.locator("[contenteditable]").waitFor({ state: "attached" });
  const { fetched, inline } = await page.evaluate(() => {
    const [{ loadEventStart }] = performance.getEntriesByType("navigation");
    const early = performance
      .getEntriesByType("resource")
      .filter((r) => r.startTime < loadEventStart);
    return {
      fetched: early.map(({ name }) => name).filter((name) => name.endsWith(".js")),
      inline: [...document.querySelectorAll("script:not([src])")]
        .map((s) => s.textContent)
        .join(""),
    };
  });
  const bodies = await Promise.all(
    fetched.map(async (name) => (await page.request.get(name)).body()),
  );
  return [inline, ...bodies].reduce((total, body) => total + gzipSync(body).length, 0);
}
