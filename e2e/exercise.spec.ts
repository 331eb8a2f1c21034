import { readFileSync } from "node:fs";
import { expect, test } from "./support/stand-in/index.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const FOLDER =
  "content/lessons/3-branches-and-loops/11-evidence-loop/exercises/01-poll-the-courier";
const answer = (name) => readFileSync(`${FOLDER}/${name}.ts`, "utf8");
const SLOW = { timeout: 45_000 };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const verdicts = (page) =>
  page.locator("[data-check]").evaluateAll((items) => items.map((item) => item.dataset.check));
const expectState = (page, state) =>
  expect(page.locator("[data-check-state]")).toHaveAttribute("data-check-state", state, SLOW);

test("a learner fails, takes a hint, stops a loop and solves it, on both runtimes", async ({
  page,
}) => {
  test.slow();
  await page.goto("/en/learn/evidence-loop/");
  const bench = new WorkbenchPage(page);
  const card = page.locator("[data-exercise]");
  await expect(card.getByText("Hint 2 of 3")).toBeHidden();
  await card.getByText("Hint 1 of 3").click();
  await card.getByRole("link", { name: "Open the exercise" }).click();
  await expect(bench.code).toContainText("Tracking");

  await bench.setCode(answer("wrong-budget-first"));
  await button(page, "Check").click();
  await expectState(page, "failed");
  expect(await verdicts(page)).toEqual(["passed", "passed", "passed", "failed"]);
  const failed = page.locator("[data-check=failed]");
  await expect(failed).toContainText("max_polls: 3");
  await expect(failed.locator("[data-expected]")).toHaveText('"delivered"');
  await expect(failed.locator("[data-actual]")).toHaveText('"gave_up"');
  await expect(bench.selectedStep).toHaveAttribute("data-step", "6");
  await expect(bench.state).toContainText("gave_up");

  await bench.setCode(`${answer("solution")}\nwhile (true);`);
  await expectState(page, "stale");
  await button(page, "Check").click();
  await expectState(page, "checking");
  await bench.stopButton.click();
  await expect(page.locator("[data-halt]")).toContainText("stopped before the checks finished");
  await expect(card.getByText("Not solved yet")).toBeVisible();

  await page.getByRole("combobox", { name: "Runtime" }).selectOption("webcontainer");
  await bench.setCode(answer("solution"));
  await button(page, "Check").click();
  await expectState(page, "passed");
  await expect(bench.root).toHaveAttribute("data-runtime", "webcontainer");
  await expect(card.getByText("Solved", { exact: true })).toBeVisible();
  await page.getByRole("combobox", { name: "Runtime" }).selectOption("builtin");

  await bench.root.getByRole("link", { name: /^Next: / }).click();
  await expect(page).toHaveURL(/\/en\/learn\/(?!evidence-loop)/);
  await page.goto("/zh/learn/evidence-loop/");
  await expect(card.getByText("已完成")).toBeVisible();
  await expect(card.getByText("提示 2/3")).toBeVisible();
  await expect(card.getByText("提示 3/3")).toBeHidden();
});

test("by keyboard on a phone, a learner checks the starter and reads the solution", async ({
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/zh/learn/evidence-loop/");
  const bench = WorkbenchPage.inChinese(page);
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 20; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
    await page.keyboard.press("Enter");
  };
  const stored = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => /courier/.test(key)));

  await page.getByRole("link", { name: "打开练习" }).press("Enter");
  await tabTo(button(page, "检查"));
  await expectState(page, "failed");
  await tabTo(button(page, "查看第 2 步").first());
  await expect(bench.state).toBeInViewport();

  await button(page, "查看解法").press("Enter");
  const dialog = page.getByRole("dialog", { name: "参考答案" });
  await expect(dialog.locator(".cm-deletedLine").first()).toHaveText("return { reply };");
  await expect(dialog.locator(".cm-changedLine").first()).toContainText("polls: state.polls + 1");
  await page.keyboard.press("Escape");
  await expect(button(page, "查看解法")).toBeFocused();
  await expectState(page, "failed");
  // Neither a draft nor a mark of having solved it.
  expect(await stored()).toEqual([expect.stringContaining("solution-seen")]);
});
