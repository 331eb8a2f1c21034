import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";
import { counter, EVENTFUL, NESTED } from "./workbench-programs.ts";

test("a run is explored step by step", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page);

  await test.step("the timeline steps, scrubs and plays", async () => {
    const isAt = (index) => expect(bench.selectedStep).toHaveAttribute("data-step", String(index));
    await bench.code.waitFor();
    await bench.selectStep(1);
    await expect(bench.state).toContainText("Graphs are really very simple");
    await page.keyboard.press("ArrowRight");
    await isAt(2);
    await page.keyboard.press("Home");
    await isAt(0);
    await page.getByRole("button", { name: "Next step" }).click();
    await isAt(1);
    await page.getByRole("slider").fill("3");
    await isAt(3);
    await page.getByRole("button", { name: "Play" }).click();
    await isAt(4);
    await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  });

  await test.step("tasks show retries, gotos, Sends and interrupts", async () => {
    await bench.run(EVENTFUL);
    expect(await bench.runState()).toBe("paused");
    await expect(page.locator("[data-task=ask]")).toContainText('interrupt"approve tea"');
    await expect(bench.root).toContainText("next: ask once resumed");
    await bench.selectStep(2);
    await expect(page.locator("[data-task=plan]")).toContainText('Sendask{ topic: "tea" }');
    await bench.selectStep(1);
    await expect(page.locator("[data-task=flaky]")).toContainText(
      /attempt 1Error: first try.*gotoplan/,
    );
  });

  await test.step("the picker and a task both lead to subgraph runs", async () => {
    await bench.run(NESTED);
    await page.getByRole("button", { name: "Step inside" }).click();
    expect(await bench.steps()).toEqual(["", "double"]);
    await page.getByRole("combobox", { name: "Invocation shown" }).selectOption({ index: 3 });
    await expect(bench.state).toContainText("42");
  });

  await test.step("every step of a long run can be reached, though few are in the page", async () => {
    await bench.run(counter(1000));
    expect(await bench.steps()).toHaveLength(40);
    await page.getByRole("slider").fill("512");
    await expect(bench.selectedStep).toHaveAttribute("data-step", "512");
    await expect(bench.selectedStep).toBeInViewport();
    await expect(bench.state).toContainText("511 → 512");
  });

  await test.step("a step shows its raw chunks, and the console stays in the page", async () => {
    await bench.run(counter(2));
    await page.getByRole("tab", { name: "Stream chunks" }).click();
    await expect(page.locator("[data-chunk=updates]")).toContainText("{ count: { n: 2 } }");
    await expect(page.locator("[data-chunk=values]")).toContainText("{ n: 2 }");
    expect(await bench.consoleLines()).toEqual(["2"]);
  });
});

test("a link in the prose shows the recorded step and spares the draft", async ({ page }) => {
  await page.goto("/en/learn/evidence-loop/");
  const bench = new WorkbenchPage(page);
  await bench.run('console.log("mine")');
  await page.locator(".step-link").first().click();
  await expect(bench.root).toHaveAttribute("data-runtime", "recorded");
  await expect(bench.selectedStep).toHaveCount(1);
  await expect(bench.code).toHaveText('console.log("mine")');
  await page.getByRole("button", { name: "Back to my trace" }).click();
  await expect(bench.console).toHaveText("mine");
});
