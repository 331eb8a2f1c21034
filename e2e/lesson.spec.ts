import { engineBytes, scriptBeforeLoad } from "./bench/sizes.ts";
import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";

test.use({ reducedMotion: "no-preference" });

const LESSON = "/en/learn/evidence-loop/";
const PHONE = { width: 390, height: 844 };
const firstQuestion = (page) => page.getByRole("group", { name: "Predict" }).first();

test("the text and the workbench work together", async ({ page }) => {
  await page.goto(LESSON);

  await test.step("a lesson opens on its input, so the workbench does not show how the run ends", async () => {
    await expect(new WorkbenchPage(page).selectedStep).toHaveAttribute("data-step", "0");
  });

  await test.step("a prediction is judged once, and then shows why and unveils the steps", async () => {
    const question = firstQuestion(page);
    const table = page.getByRole("group", { name: "The state after each step" }).first();
    const veil = () => table.evaluate((element) => getComputedStyle(element, "::after").content);
    await expect(question.getByText("Every round costs two steps")).toBeHidden();
    expect(await veil()).toContain("Predict first");

    await question.getByRole("button", { name: "search → check", exact: true }).press("Enter");
    await question
      .getByRole("button", { name: "search → check → search → check right answer" })
      .press("Enter");
    await expect(question.getByText("Not quite.")).toBeVisible();
    await expect(question.getByText("Every round costs two steps")).toBeVisible();
    expect(await veil()).toBe("none");

    await table.getByRole("link", { name: "2 check" }).click();
    await expect(new WorkbenchPage(page).selectedStep).toHaveAttribute("data-step", "2");
    await expect(table.getByRole("row").nth(3).locator("mark")).toHaveText(/"retry"/);
  });

  await test.step("links in the text move the workbench, which stays in view", async () => {
    const workbench = new WorkbenchPage(page);
    await page.getByRole("link", { name: "second search" }).click();
    await expect(workbench.selectedStep).toHaveAttribute("data-step", "3");
    await expect(workbench.state).toContainText("policy-v3");
    await expect(workbench.runButton).toBeInViewport();

    await page.getByRole("link", { name: "this one ends" }).click();
    await expect(workbench.state).toContainText("exhausted");

    await page.getByRole("link", { name: "Open it in the workbench" }).click();
    await expect(workbench.alert).toContainText("GraphRecursionError");
  });

  await test.step("the split moves by pointer and by keyboard", async () => {
    const handle = page.getByRole("separator", { name: "Width of the lesson text" });
    const edge = async () => Math.round((await handle.boundingBox()).x);
    await expect(handle).toHaveAttribute("aria-orientation", "vertical");
    await handle.hover();
    await page.mouse.down();
    await page.mouse.move(720, 400);
    await page.mouse.up();
    await expect.poll(edge).toBe(720);
    await handle.press("ArrowLeft");
    await expect.poll(edge).toBeLessThan(720);
  });
});

test("a reader answers, and moves on", async ({ page }) => {
  await page.goto(LESSON);

  await test.step("the right prediction is told so", async () => {
    await firstQuestion(page)
      .getByRole("button", { name: "search → check → search → check" })
      .click();
    await expect(firstQuestion(page).getByText("Right.", { exact: true })).toBeVisible();
  });

  await test.step("the contents and the neighbours lead to other lessons", async () => {
    await page.getByRole("button", { name: "Contents" }).press("Enter");
    const links = page.getByRole("navigation", { name: "Contents" }).getByRole("link");
    await expect(links.first()).toBeVisible();
    const lessons = await links.evaluateAll((all) => all.map((a) => a.pathname));
    const neighbours = page.getByRole("navigation", { name: "Previous and next" });

    // The last entry is the one that a long list could put out of reach.
    await links.last().click();
    await expect(page).toHaveURL(lessons.at(-1));
    await expect(page.getByText(`Lesson ${lessons.length} of ${lessons.length}`)).toBeVisible();
    await expect(neighbours.getByRole("link").last()).toHaveAttribute("href", "/en/playground/");
    await neighbours.getByRole("link", { name: /^Previous/ }).click();
    await expect(page).toHaveURL(lessons.at(-2));
    await neighbours.getByRole("link", { name: /^Next/ }).click();
    await expect(page).toHaveURL(lessons.at(-1));
  });
});

test("on a phone a step link opens the workbench, and the text keeps its place", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto(LESSON);
  const workbench = new WorkbenchPage(page);
  const link = page.getByRole("link", { name: "second search" });
  await expect(workbench.root).toBeHidden();
  await link.click();
  await expect(workbench.state.getByText('"policy-v3"').first()).toBeInViewport();
  await expect(workbench.state).toContainText("policy-v3");
  await expect(link).toBeHidden();
  await page.getByRole("button", { name: "Lesson", exact: true }).click();
  await expect(link).toBeInViewport();
  await expect(link).toBeFocused();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the code, the steps and the answers can be read", async ({ page }) => {
    await page.goto(LESSON);
    await expect(page.locator("article pre").first()).toContainText("new StateSchema");
    await expect(page.locator("[data-step]")).toHaveCount(5);
    expect(await page.content()).not.toContain("#region");
    await firstQuestion(page).getByText("Show the answer").click();
    await expect(page.getByText("The answer: search → check → search → check")).toBeVisible();
  });
});

test("at most 60 kB of gzipped script is asked for before the load event", async ({ page }) => {
  const bytes = await scriptBeforeLoad(page, LESSON);
  expect(bytes).toBeGreaterThan(1000);
  expect(bytes).toBeLessThanOrEqual(60_000);
});

test("the engine is at most 330 kB gzipped", () => {
  expect(engineBytes()).toBeLessThanOrEqual(330_000);
});

test("an example opens below a long block of imports, and keeps its place across tabs", async ({
  page,
}) => {
  await page.goto("/en/learn/two-limits/");
  const scroller = page.locator(".cm-scroller");
  // Eight lines of 20 px, and the padding above them.
  await expect(scroller).toHaveJSProperty("scrollTop", 170);
  await scroller.evaluate((element) => (element.scrollTop = 400));
  await page.getByRole("tab", { name: "Mistake" }).click();
  await page.getByRole("tab", { name: "Example" }).click();
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  await expect(scroller).toHaveJSProperty("scrollTop", 400);
});

test("on a phone the hidden workbench loads only once the reader stirs", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("/en/learn/two-limits/");
  await expect(page.locator(".static-code")).toHaveJSProperty("scrollTop", 170);
  await page.clock.runFor(4000);
  await page.waitForLoadState("networkidle");
  expect(asked.join()).not.toContain("/engine.");
  await Promise.all([page.waitForRequest(/\/engine\./), page.evaluate(() => scrollTo(0, 200))]);
});
