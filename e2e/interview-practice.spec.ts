import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const bankIn = async (page, lang) =>
  (await (await page.request.get(`/${lang}/interview/cards.json`)).json()).cards;

test("the engine marks a drill, and a wrong one brings its topic back", async ({ page }) => {
  test.slow();
  const bench = new WorkbenchPage(page);
  const option = (name) => page.getByRole("radio", { name, exact: true });

  await page.goto("/en/interview/drills/?v=1&level=2&seed=<b>12");
  await expect(page.getByRole("alert")).toContainText("seed is “<b>12”. It must be a whole number");

  // An uneven join.
  await page.goto("/en/interview/drills/?v=1&level=2&seed=2");
  await option("take_order then book_courier, pack_box then print_label then send_receipt").check({
    timeout: 40_000,
  });
  await option("25").check();
  await expect(bench.root).toHaveCount(0);
  await page.keyboard.press("Enter");

  await expect(page.locator(".drill-verdict")).toBeFocused();
  await expect(page.locator(".drill-verdict")).toContainText("Not quite.");
  await expect(page.locator("[data-mark=wrong]")).toContainText("Separate edges each trigger");
  await expect(bench.root).toHaveAttribute("data-runtime", "builtin");
  await expect(page.locator("[data-finding=join-ran-twice]")).toBeAttached();
  expect(await violations(page)).toEqual([]);

  await page.getByRole("button", { name: "Next drill" }).click();
  await expect(page).not.toHaveURL(/seed=2$/);
  await expect(bench.root).toHaveCount(0);
  await page.goBack();
  await page.getByRole("link", { name: "中文" }).click();
  await expect(page).toHaveURL("/zh/interview/drills/?v=1&level=2&seed=2");

  await page.goto("/en/interview/review/");
  await expect(page.getByRole("article")).toContainText(/Fanning out and joining.*wrong drill/);
  await expect(page.locator("[data-topic=fan-in] a[href$='/fan-in/']")).toContainText("Revisit");
});

test.describe("far from UTC", () => {
  test.use({ timezoneId: "Asia/Shanghai" });

  test("a card rated by keyboard leaves both tabs and returns on its day", async ({ page }) => {
    const { id, title } = (await bankIn(page, "en")).toSorted((a, b) => a.level - b.level)[0];
    const question = (tab) => tab.getByRole("heading", { name: title });
    await page.clock.install({ time: "2026-05-10T23:00+08:00" });
    const other = await page.context().newPage();
    for (const tab of [other, page]) {
      await tab.goto("/en/interview/review/");
      await expect(question(tab)).toBeVisible();
    }

    await page.keyboard.press("4");
    await page.keyboard.press("Space");
    await expect(page.getByRole("region", { name: "Answer" })).toBeFocused();
    await expect(page.getByRole("button", { name: "Again 1 min" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Easy 8 days" })).toBeVisible();
    await page.keyboard.press("4");
    await expect(page.locator(".deck h2")).toBeFocused();
    for (const tab of [page, other]) await expect(question(tab)).toHaveCount(0);
    await expect(other.getByText(/^1 of \d+ known$/).first()).toBeVisible();
    await other.close();

    await page.clock.setSystemTime("2026-05-17T23:45+08:00");
    await page.reload();
    await expect(page.getByRole("status").filter({ hasText: "to review" })).toHaveText(/^0 to/);
    await page.clock.fastForward("20:00");
    await expect(page.getByRole("status").filter({ hasText: "to review" })).toHaveText(/^1 to/);
    await page.reload();
    await expect(page.locator(`.flashcard > a[href$='/${id}/']`)).toBeVisible();
  });
});

test("every card is on the printed sheet and in the Anki file", async ({ page }) => {
  const cards = await bankIn(page, "zh");
  await page.goto("/zh/interview/");
  await page.getByRole("link", { name: "打印与导出卡片" }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "下载 Anki 文件" }).click();
  const lines = readFileSync(await (await downloading).path(), "utf8")
    .trimEnd()
    .split("\n");
  expect(lines.filter((line) => !line.startsWith("#")).map((line) => line.split("\t")[0])).toEqual(
    cards.map(({ id }) => `superstep-zh-${id}`),
  );

  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator("article h2")).toHaveText(cards.map(({ title }) => title));
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await expect(page.getByRole("button")).toHaveCount(0);
});
