import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const program = (name: string) => readFileSync(`content/findings/${name}.ts`, "utf8");

test("a finding leads to its step and lesson, and goes once it is mended", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page);
  const finding = bench.root.locator("[data-finding]");
  await bench.run(program("goto-plus-edge/cause"));
  expect(await finding.getAttribute("data-finding")).toBe("goto-plus-edge");
  await expect(finding).toHaveAttribute("data-severity", "warning");
  await expect(finding).toBeHidden();
  await expect(bench.root.locator('[data-step="1"] [data-mark=warning]')).toBeVisible();

  await bench.root.getByRole("tab", { name: "Findings" }).press("Enter");
  await expect(finding).toContainText("went to review, and its edge still led to pay");
  await finding.getByRole("button", { name: "Show step 1" }).press("Enter");
  await expect(bench.selectedStep).toHaveAttribute("data-nodes", "triage");
  expect(await finding.getByRole("link").evaluateAll((all) => all.map((a) => a.pathname))).toEqual([
    "/en/reference/findings/goto-plus-edge/",
    "/en/learn/command/",
  ]);

  await bench.run(program("goto-plus-edge/mend"));
  await expect(finding).toHaveCount(0);
});
