import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** What axe's default rules find in the page, or in a part of it: one line for each element. */
export async function violations(page: Page, part?: string): Promise<string[]> {
  // Loading axe costs as much as an audit, so each document gets it once.
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(AXE);
  return page.evaluate(async (part) => {
    // Our only frames are hidden sandboxes.
    const options = { iframes: false, resultTypes: ["violations"] };
    const results = await globalThis.axe.run(part ?? document, options);
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  }, part);
}
