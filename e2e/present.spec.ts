import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const SOLUTION =
  "content/lessons/1-state-node-edge/01-first-graph/exercises/01-price-a-telegram/solution.ts";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function skipTo(page, selector) {
  const slide = page.locator(".room .slide");
  await slide.waitFor();
  for (let left = 40; left > 0 && !(await page.locator(selector).count()); left--) {
    await page.keyboard.press("Shift+ArrowRight");
  }
  await expect(page.locator(selector)).toBeVisible();
}

async function openNotes(page) {
  const [notes] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("n")]);
  await notes.getByRole("timer").waitFor();
  return notes;
}

test.use({ viewport: { width: 1280, height: 720 } });

test("an instructor gives a lesson with a clicker, notes and a demo, and nothing is stored", async ({
  page,
}) => {
  test.slow();
  const bench = new WorkbenchPage(page);
  const slide = page.locator(".room .slide");
  await page.goto("/en/learn/first-graph/");
  await bench.setCode("// my own draft");
  await expect.poll(async () => JSON.stringify(await stored(page))).toContain("my own draft");
  await page.getByRole("link", { name: "Present" }).click();
  await expect(slide).toContainText("Your first graph");
  const before = await stored(page);

  await test.step("the keys are listed, and a prediction waits to be revealed", async () => {
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Page Down");
    await page.keyboard.press("Escape");
    await skipTo(page, ".slide-options");
    await expect(slide.locator(".slide-answer")).toBeHidden();
    await expect(slide.getByRole("img", { name: "right answer" })).toHaveCount(0);
    await page.keyboard.press("Space");
    await expect(slide.locator("[data-right]")).toContainText("unset");
    await page.reload();
    await expect(slide.locator(".slide-answer")).toBeVisible();
  });

  const notes = await openNotes(page);
  await test.step("the two windows stay in step, both ways", async () => {
    expect(await notes.evaluate(() => crossOriginIsolated)).toBe(true);
    await skipTo(page, ".slide-graph");
    await expect(notes.getByRole("region", { name: "Up next" })).toContainText("Step 1 of 2");
    await notes.keyboard.press("ArrowRight");
    await expect(slide.locator("[data-written]")).toContainText("they dance");
    await expect(notes.getByRole("region", { name: "Notes" })).toContainText("search runs");
    await expect(notes.getByRole("timer")).not.toHaveText("0:00");
    expect(await violations(page)).toEqual([]);
    expect(await violations(notes)).toEqual([]);
  });

  await test.step("the demo is edited, run, clicked through and put back", async () => {
    const address = page.url();
    await page.keyboard.press("d");
    await expect(bench.code).toContainText("StateGraph");
    await expect(bench.selectedStep).toHaveAttribute("data-nodes", "search");
    await bench.code.press("ControlOrMeta+End");
    await page.keyboard.type("console.log('b f n d ?');");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ControlOrMeta+Enter");
    await expect(bench.root).toHaveAttribute("data-executions", "1");
    expect(await bench.consoleLines()).toContain("b f n d ?");
    await page.keyboard.press("PageUp");
    await expect(bench.selectedStep).toHaveAttribute("data-nodes", "search");
    await notes.keyboard.press("PageDown");
    await expect(bench.selectedStep).toHaveAttribute("data-nodes", "write_draft");
    await expect(bench.code).toBeFocused();
    expect(page.url()).toBe(address);
    await expect(bench.code).toContainText("b f n d");
    await page.keyboard.press("F2");
    await expect(bench.code).not.toContainText("b f n d");
    await page.keyboard.press("Escape");
    await expect(slide).toBeVisible();
  });

  await test.step("solving the exercise in the demo is not progress", async () => {
    await skipTo(page, '.slide-label:text-is("Exercise")');
    await page.keyboard.press("d");
    await bench.root.getByRole("button", { name: /solution/i }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
    await bench.setCode(readFileSync(SOLUTION, "utf8"));
    await bench.root.getByRole("button", { name: "Check", exact: true }).click();
    await expect(bench.root).toContainText(/(\d+) of \1 passed/);
  });

  expect(await stored(page)).toEqual(before);
});

test("a playground program is presented as text, and a cut-off address says so", async ({
  page,
}) => {
  const bench = await WorkbenchPage.openPlayground(page);
  const link = page.getByRole("link", { name: "Present" });
  const first = await link.getAttribute("href");
  await bench.setCode('// <img src="x">\nconsole.log("<b>", Math.random());');
  await expect(link).not.toHaveAttribute("href", first);
  await link.click();
  const slide = page.locator(".room .slide");
  await skipTo(page, ".slide-lines");
  await expect(slide).toContainText('// <img src="x">');
  await page.keyboard.press("d");
  await expect(page.locator(".cm-spotlight")).toHaveCount(2);
  await page.keyboard.press("d");

  await page.keyboard.press("End");
  await expect(slide).toContainText("<b> 0.");
  const notes = await openNotes(page);
  await expect(notes.locator(".slide-lines")).toHaveText(
    await slide.locator(".slide-lines").textContent(),
  );

  await page.goto(first.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("cut off");
});
