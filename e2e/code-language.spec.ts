import { readFileSync } from "node:fs";
import { reasonToSkip } from "../src/runtime/python/toolchain.ts";
import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const LESSON = "/en/learn/evidence-loop/";
const SOLUTION =
  "content/lessons/3-branches-and-loops/11-evidence-loop/exercises/01-poll-the-courier/solution.py";
const COLD = { timeout: 60_000 };

const select = (page) => page.getByRole("combobox", { name: "Code language" });

test("an exercise is solved in Python, and each language keeps its draft", async ({ page }) => {
  const reason = reasonToSkip("wheels");
  test.skip(reason !== undefined, reason);
  test.slow();
  const downloads: string[] = [];
  page.on("request", (request) => request.url().endsWith(".bin") && downloads.push(request.url()));
  await page.goto(LESSON);
  const workbench = new WorkbenchPage(page);
  const exercise = workbench.root.getByRole("tab", { name: "Exercise" });
  await exercise.click();
  await workbench.setCode("// mine\nwhile (true);");
  await workbench.runButton.click();
  await expect(workbench.root).toHaveAttribute("data-run-state", "running");

  await select(page).selectOption("python");
  await expect(exercise).toHaveAttribute("aria-selected", "true");
  await expect(workbench.code).toContainText("TypedDict");
  await expect(workbench.root).toHaveAttribute("data-runtime", "recorded");
  await expect(workbench.root).toHaveAttribute("data-executions", "1");
  expect(await workbench.steps()).toContain("poll");
  expect(downloads).toEqual([]);

  await workbench.root.getByRole("button", { name: "Check", exact: true }).click();
  await expect(page.locator("[data-check-state=failed]")).toBeVisible(COLD);
  await expect(page.locator("[data-check=failed] [data-actual]").first()).toBeVisible();

  await workbench.setCode(readFileSync(SOLUTION, "utf8"));
  await workbench.root.getByRole("button", { name: "Show solution" }).click();
  await expect(page.getByRole("dialog")).toContainText("the same as the solution");
  await page.keyboard.press("Escape");
  await workbench.root.getByRole("button", { name: "Check", exact: true }).click();
  await expect(page.locator("[data-check-state=passed]")).toBeVisible(COLD);
  await expect(workbench.root).toHaveAttribute("data-runtime", "python");

  await page.reload();
  await exercise.click();
  await expect(workbench.root.getByRole("button", { name: "Reset" })).toBeEnabled();
  await expect(workbench.code).toContainText("TypedDict");
  await select(page).selectOption("typescript");
  await expect(workbench.code).toContainText("// mine");
  await expect(page.locator("[data-exercise][data-solved]")).toBeVisible();
});

test("the choice holds before hydration, keeps a phone's place, and reaches other pages", async ({
  page,
  context,
}) => {
  let hydrate;
  const held = new Promise((resolve) => (hydrate = resolve));
  await page.route(/\/Playground\.[^/]*js$/, (route) => held.then(() => route.continue()));
  const playground = await WorkbenchPage.openPlayground(page);
  await select(page).selectOption("python");
  hydrate();
  await expect(playground.code).toContainText("TypedDict");

  const phone = await context.newPage();
  await phone.setViewportSize({ width: 390, height: 844 });
  await phone.goto(LESSON);
  await expect(select(phone)).toHaveValue("python");
  await expect(phone.locator("[data-code=typescript]:visible")).toHaveCount(0);
  const beside = new WorkbenchPage(phone);
  const link = phone
    .locator(`p a[data-shows*='"main"']:not([data-shows*='"step":0']):visible`)
    .first();
  const { step } = JSON.parse(await link.getAttribute("data-shows"));
  await link.click();
  await expect(beside.code).toContainText("TypedDict");
  await expect(beside.selectedStep).toHaveAttribute("data-step", String(step));
  expect(await violations(phone)).toEqual([]);
  await phone.locator("[data-pane-tab=text]").click();

  // As in Safari, where the browser itself holds nothing still.
  await phone.addStyleTag({ content: "* { overflow-anchor: none }" });
  const heading = phone.locator("article h2").last();
  await heading.evaluate((h2) => scrollBy(0, h2.getBoundingClientRect().top - 100));
  const before = await heading.boundingBox();
  await select(phone).selectOption("typescript");
  await expect(phone.locator("[data-code=python]:visible")).toHaveCount(0);
  expect(Math.abs((await heading.boundingBox()).y - before.y)).toBeLessThan(2);
  await expect(page.getByRole("tab", { name: "main.ts" })).toBeVisible();

  // A frame shows what its address names, and leaves the choice alone.
  await phone.goto("/en/embed/?lesson=evidence-loop&code=python&step=2");
  const framed = new WorkbenchPage(phone);
  await expect(framed.code).toContainText("TypedDict");
  await expect(framed.selectedStep).toHaveAttribute("data-step", "2");
  await phone.goto(LESSON);
  await expect(select(phone)).toHaveValue("typescript");

  await phone.goto(`${LESSON}?code=python`);
  await expect(page.getByRole("tab", { name: "main.py" })).toBeVisible();
  await expect(phone).toHaveURL(LESSON);
});

test("five tabs, the select and the actions share one row beside a lesson", async ({ page }) => {
  await page.goto("/en/learn/send/");
  const { root } = new WorkbenchPage(page);
  const tab = await root.getByRole("tab", { name: "Exercise" }).boundingBox();
  const run = await root.getByRole("button", { name: "Run", exact: true }).boundingBox();
  expect(run.y).toBeLessThan(tab.y + tab.height / 2);
  await expect(select(page)).toBeInViewport({ ratio: 1 });
});
