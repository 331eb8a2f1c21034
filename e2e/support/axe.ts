import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

/** What axe's default rules find in the page, or in a part of it: one line for each element. */
export async function violations(page: Page, part?: string): Promise<string[]> {
  // Legacy mode spares a second page for each audit. It skips only frames of other origins.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const results = await (part ? axe.include(part) : axe).analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
