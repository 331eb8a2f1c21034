import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";
import { WorkbenchPage } from "./workbench-page.ts";

test("a learner votes, runs the program, reads the verdict and finds it remembered", async ({
  page,
}) => {
  const bench = new WorkbenchPage(page);
  const belief = page.getByRole("link", { name: /parallel nodes write the same key/ });
  const verdict = page.locator(".myth-verdict");

  await page.goto("/en/");
  await page.getByRole("link", { name: "Myths" }).click();
  await expect(belief).not.toContainText("False");
  await belief.click();

  await expect(bench.code).toContainText("ask_rail");
  await page.getByRole("button", { name: "True", exact: true }).click();
  // The output in each code language.
  const outputs = [0, 1].map((index) => page.locator("article samp").nth(index));
  for (const spoiler of [verdict, page.locator(".inspector"), ...outputs]) {
    await expect(spoiler).toBeAttached();
    await expect(spoiler).toBeHidden();
  }

  await page.getByRole("button", { name: "Settle it" }).press("Enter");
  await expect(verdict).toBeFocused({ timeout: 20_000 });
  await expect(verdict).toHaveText(/False\s*Your vote: True/);
  await expect(bench.root).toHaveAttribute("data-runtime", "builtin");
  await expect(bench.alert).toContainText("InvalidUpdateError");
  await expect(page.locator(".myth-lesson a")).toHaveAttribute("href", "/en/learn/supersteps/");
  expect(await violations(page)).toEqual([]);

  await page.getByRole("link", { name: "中文" }).click();
  await expect(verdict).toBeVisible();
  await expect(verdict).toHaveText(/不成立\s*你投的是“成立”/);
  await page.getByRole("link", { name: "下一条" }).click();
  await expect(verdict).toBeHidden();

  await page.goto("/en/myths/");
  await expect(belief).toContainText("False · you voted otherwise");
  await expect(page.getByText(/^1 of \d+ settled · 0 called right$/)).toBeVisible();
  expect(await violations(page)).toEqual([]);

  await page.keyboard.press("/");
  await page.getByRole("searchbox").fill("spam gets its reply");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /the run is over/ })
    .click();
  await expect(page).toHaveURL(/\/en\/myths\/end-stops-graph\//);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a myth's verdict and recorded steps unfold together", async ({ page }) => {
    await page.goto("/en/myths/fan-in-waits/");
    const step = page.locator("[data-step]").last();
    await expect(step).toBeHidden();
    await page.getByText("Show the verdict").click();
    await expect(page.locator(".myth-verdict")).toContainText("Partly true");
    await expect(page.getByRole("heading", { name: "The rule" })).toBeVisible();
    await expect(step).toBeVisible();
  });
});
