import type { Page } from "@playwright/test";
import type { RuntimeId } from "../../src/runtime/runtime.ts";

/** The page has deadlines of its own. This one is for a page that has frozen. */
const PATIENCE_MS = 20 * 60_000;

/** Runs the runtime check of the site at `root`, which ends in a slash, as a visitor would. */
export async function driveRuntimeCheck(
  page: Page,
  root: string,
  runtime: RuntimeId,
): Promise<{ passed: boolean; report: string }> {
  await page.goto(`${root}en/runtime-check/`);
  await page.getByRole("combobox", { name: "Runtime" }).selectOption(runtime);
  await page.getByRole("button", { name: "Run the checks" }).click();
  const report = await page.locator("[data-report]").innerText({ timeout: PATIENCE_MS });
  const verdict = await page.locator("[data-runtime-check]").getAttribute("data-runtime-check");
  return { passed: verdict === "passed", report };
}
