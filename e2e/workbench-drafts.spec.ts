import { draftKey } from "../src/learner/drafts.ts";
import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const KEY = draftKey("playground/main");

test("a draft is not lost", async ({ page, context }) => {
  const bench = await WorkbenchPage.openPlayground(page);

  await test.step("an edit in one browser tab reaches the other", async () => {
    await bench.code.waitFor();
    const second = await WorkbenchPage.openPlayground(await context.newPage());
    await second.setCode("// from the second");
    await expect(bench.code).toHaveText("// from the second");
    await second.page.close();
  });

  await test.step("Reset is undone by its button and by the editor's undo", async () => {
    await bench.setCode("// mine");
    for (const undo of [
      () => bench.code.press("ControlOrMeta+z"),
      () => page.getByRole("button", { name: "Undo" }).click(),
    ]) {
      await page.getByRole("button", { name: "Reset" }).click();
      await expect(bench.code).toContainText("StateGraph");
      await undo();
      await expect(bench.code).toHaveText("// mine");
    }
    await page.reload();
    await expect(bench.code).toHaveText("// mine");
  });

  await test.step("a draft survives a reload straight after typing, and a change of language", async () => {
    await bench.setCode("// 草稿");
    await page.keyboard.type(" kept");
    await page.reload();
    await expect(bench.code).toHaveText("// 草稿 kept");
    await page.goto("/zh/playground/");
    await expect(WorkbenchPage.inChinese(page).code).toHaveText("// 草稿 kept");
  });
});

test("a tab closed in the middle of typing has saved all that it showed", async ({
  page,
  context,
}) => {
  const text = `// ${Array.from({ length: 500 }, (_, i) => i).join(" ")}`;
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.setCode("// ");
  const typing = page.keyboard.type(text.slice(3)).then(
    () => "finished",
    () => "cut short",
  );
  await expect(bench.code).toContainText("4 5");
  const shown = await bench.code.textContent();
  await page.close();
  expect(await typing).toBe("cut short");
  const next = await WorkbenchPage.openPlayground(await context.newPage());
  await expect(next.code).toContainText(shown);
  const kept = await next.code.textContent();
  expect(kept).toBe(text.slice(0, kept.length));
});

test("each of a lesson's tabs has its own draft and trace", async ({ page }) => {
  await page.goto("/en/learn/reducers/");
  const bench = new WorkbenchPage(page);
  const tabs = page.getByRole("tablist", { name: "Programs" }).getByRole("tab");
  await bench.run('console.log("first tab")');
  await tabs.nth(1).click();
  await expect(bench.code).toContainText("@langchain/langgraph");
  expect(await bench.runState()).toBe("recorded");
  await page.keyboard.press("ArrowLeft");
  await expect(bench.code).toHaveText('console.log("first tab")');
  expect(await bench.consoleLines()).toEqual(["first tab"]);
});

test("a damaged draft is left alone until the learner replaces it", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page, { [KEY]: "{half a dra" });
  await bench.setCode("// new");
  await expect(bench.root).toContainText("is damaged");
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe("{half a dra");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download it" }).click();
  expect((await (await (await download).createReadStream()).toArray()).join("")).toBe(
    "{half a dra",
  );
  await page.getByRole("button", { name: "Replace it" }).click();
  await page.reload();
  await expect(bench.code).toHaveText("// new");
});

test("with storage blocked the workbench says so and still runs", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.run("console.log(1)");
  expect(await bench.consoleLines()).toEqual(["1"]);
  await expect(bench.root).toContainText("cannot be saved");
});

test("a draft of several files has tabs, and an error opens its own file", async ({ page }) => {
  const files = { "main.ts": 'import "./other.ts";', "other.ts": '\nthrow new Error("here");' };
  const draft = JSON.stringify({ format: "superstep-draft", version: 1, files });
  const bench = await WorkbenchPage.openPlayground(page, { [KEY]: draft });
  await bench.run();
  await page.getByRole("button", { name: "Go to line 2" }).click();
  await expect(page.getByRole("tab", { name: "other.ts", selected: true })).toBeVisible();
  await expect(page.locator(".cm-errorLine")).toHaveText('throw new Error("here");');
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(bench.code).toContainText("StateGraph");
});
