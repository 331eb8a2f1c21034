import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const V1 = readFileSync("src/learner/transfer/fixtures/export-v1.json");

const lesson = (page: Page, slug: string) => page.locator(`[data-progress-of="${slug}"]`);
const report = (page: Page) => page.locator(".transfer").getByRole("status");

async function importFile(page: Page, buffer: Buffer, button = "Import a file") {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  await (await chooser).setFiles({ name: "mine.json", mimeType: "application/json", buffer });
}

/** Where each link is, which must not depend on the progress shown. */
const layout = (page: Page) =>
  page
    .locator("main a")
    .evaluateAll((links) => links.map((a) => a.getBoundingClientRect().toJSON()));

test("the map follows other tabs without moving, and continue leads back", async ({
  page,
  context,
}) => {
  await page.goto("/en/");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(page).toHaveURL("/en/learn/");
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(lesson(page, "send")).toContainText("Not started");
  const before = await layout(page);

  const other = await context.newPage();
  await other.goto("/en/learn/");
  await importFile(other, V1);
  await expect(lesson(page, "evidence-loop")).toContainText(/1 of \d+ solved/);
  await expect(lesson(page, "evidence-loop").getByText("Solution seen")).toBeVisible();
  await other.goto("/en/learn/send/");
  await expect(lesson(page, "send")).toContainText("Visited");
  await expect(page.locator("[data-total=visited]")).toHaveText(/^3 \/ \d+$/);
  expect(await layout(page)).toEqual(before);
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.goto("/en/");
  await page.getByRole("link", { name: "Continue learning" }).click();
  await expect(page).toHaveURL("/en/learn/send/");
  await page.getByRole("button", { name: "Contents" }).click();
  await expect(lesson(page, "reducers")).toHaveAccessibleName(/Visited/);
});

test("a draft survives a change of language, an export and a conflicting import", async ({
  page,
}) => {
  await page.goto("/en/learn/reducers/");
  await new WorkbenchPage(page).setCode("// 我的草稿");
  await page.getByRole("link", { name: "中文" }).click();
  await expect(page).toHaveURL("/zh/learn/reducers/");
  await expect(WorkbenchPage.inChinese(page).code).toHaveText("// 我的草稿");

  await page.goto("/en/learn/");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export to a file" }).click();
  const exported = readFileSync(await (await download).path());
  await expect(report(page)).toHaveText("Exported 1 progress mark and 1 draft.");

  // Another browser, which has an older draft of the same lesson.
  await page.evaluate(() => localStorage.clear());
  await importFile(page, V1);
  await expect(report(page)).toHaveText("Imported 6 progress marks, 2 drafts, and 1 program.");
  await importFile(page, exported.subarray(0, -20));
  await expect(report(page)).toContainText("cut short");
  await importFile(page, exported);
  await expect(report(page)).toContainText("The file's was newer, and took its place.");

  await report(page).getByRole("link", { name: "Open the playground" }).click();
  await expect(new WorkbenchPage(page).code).toHaveText("// scratch");
  await page.getByRole("button", { name: "Programs:" }).click();
  await page.getByRole("button", { name: /^reducers\/main \(2026-01-01 01:01 UTC\)/ }).click();
  await expect(new WorkbenchPage(page).code).toContainText("你好, reducers");
  await page.goto("/en/learn/reducers/");
  await expect(new WorkbenchPage(page).code).toHaveText("// 我的草稿");
});

test("full storage is said, and an import that does not fit changes nothing", async ({ page }) => {
  await page.goto("/zh/learn/");
  const keys = () => page.evaluate(() => Object.keys(localStorage).sort());
  const fill = (room: number) =>
    page.evaluate((room) => {
      localStorage.setItem("room", "x".repeat(room));
      for (let size = 2 ** 22; size >= 1; size = Math.floor(size / 2)) {
        try {
          localStorage.setItem(`filler ${room} ${size}`, "x".repeat(size));
        } catch {
          // Too much: try half.
        }
      }
      if (room > 0) localStorage.setItem("room", "");
    }, room);

  await fill(400);
  const before = await keys();
  await importFile(page, V1, "从文件导入");
  await expect(report(page)).toContainText("存储空间放不下");
  expect(await keys()).toEqual(before);

  await fill(0);
  await page.reload();
  await expect(page.getByText("新的进度无法保存")).toBeVisible();
  await lesson(page, "send").click();
  await page.getByRole("button", { name: "目录" }).click();
  await expect(page.getByRole("navigation", { name: "目录" })).toContainText("新的进度无法保存");
});
