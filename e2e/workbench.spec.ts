import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";
import { counter } from "./workbench-programs.ts";

test("a program is edited, run, stopped and mended", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page);

  await test.step("editing and running replaces the recorded trace", async () => {
    await expect(bench.root).toHaveAttribute("data-run-state", "recorded");
    expect(await bench.steps()).toEqual(["", "trim", "trim", "trim", "publish"]);

    await bench.setCode(counter(2));
    await expect(bench.root).toContainText("Edited since this trace");
    await bench.run();
    await expect(bench.root).toHaveAttribute("data-runtime", "builtin");
    expect(await bench.runState()).toBe("done");
    expect(await bench.steps()).toEqual(["", "count", "count"]);
    expect(await bench.consoleLines()).toEqual(["2"]);
    await expect(bench.root).not.toContainText("Edited since this trace");
  });

  await test.step("Ctrl+Enter runs the program and leaves its text alone", async () => {
    await bench.setCode("console.log(6 * 7)");
    await bench.code.press("ControlOrMeta+Enter");
    await expect(bench.console).toHaveText("42");
    await expect(bench.code.locator(".cm-line")).toHaveCount(1);
  });

  await test.step("an error is shown as text, and leads to its marked line", async () => {
    await bench.run('console.log("before");\n\nthrow new RangeError("<b>far</b>");');
    await expect(bench.alert).toHaveText("RangeError: <b>far</b>");
    await expect(page.locator(".cm-errorLine")).toContainText("throw new RangeError");
    await page.getByRole("button", { name: "Go to line 3" }).click();
    await page.keyboard.type("// ");
    await expect(page.locator(".cm-errorLine")).toHaveCount(0);
    await bench.run();
    await expect(bench.alert).toHaveCount(0);
    expect(await bench.consoleLines()).toEqual(["before"]);
  });

  await test.step("snapshots appear while a program runs, Run restarts it and Stop keeps them", async () => {
    await bench.setCode(counter(9, "while (n === 2) await new Promise((r) => setTimeout(r, 50))"));
    const before = Number(await bench.root.getAttribute("data-executions"));
    for (const ended of [before, before + 1]) {
      await bench.runButton.click();
      await expect(bench.root).toHaveAttribute("data-executions", String(ended));
      await expect.poll(() => bench.steps()).toEqual(["", "count", "count", "count"]);
      expect(await bench.runState()).toBe("running");
    }
    await bench.stopButton.click();
    await expect(bench.root).toHaveAttribute("data-run-state", "stopped");
    await expect(bench.root).toHaveAttribute("data-executions", String(before + 2));
    await expect(bench.root).toContainText("The trace so far is kept");
  });
});

test("a Run pressed before any script has loaded is queued", async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  await page.goto("/en/playground/", { waitUntil: "commit" });
  const bench = new WorkbenchPage(page);
  await bench.runButton.click();
  release();
  await expect(bench.root).toHaveAttribute("data-run-state", "done");
  await expect(bench.root).toHaveAttribute("data-executions", "1");
});

test("so is a tab chosen before it, and that tab's program is the one run", async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  await page.goto("/en/learn/evidence-loop/", { waitUntil: "commit" });
  const bench = new WorkbenchPage(page);
  await page.getByRole("tab", { name: "Mistake" }).click();
  await bench.runButton.click();
  release();
  await expect(bench.root).toHaveAttribute("data-run-state", "failed");
});

test("the editor and the panes answer to the keyboard", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page);

  await test.step("Tab passes through the editor, and indents only while editing", async () => {
    await bench.setCode("x");
    await page.getByRole("button", { name: "Add a file" }).focus();
    await page.keyboard.press("Tab");
    await expect(bench.code).toBeFocused();
    await page.keyboard.press("Tab");
    await expect(bench.code).not.toBeFocused();

    await bench.code.click();
    await page.keyboard.press("Tab");
    expect(await bench.code.textContent()).toBe("  x");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await expect(bench.code).not.toBeFocused();
  });

  await test.step("panes resize by keyboard and by pointer", async () => {
    const handle = page.getByRole("separator", { name: "Resize the editor" });
    const before = await handle.boundingBox();
    await handle.press("ArrowLeft");
    expect((await handle.boundingBox()).x).toBeLessThan(before.x - 20);
    await handle.hover();
    await page.mouse.down();
    await page.mouse.move(900, 400);
    await page.mouse.up();
    expect((await handle.boundingBox()).x).toBeCloseTo(900, -1);
  });
});
