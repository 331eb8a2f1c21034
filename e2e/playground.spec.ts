import type { Page } from "@playwright/test";
import { programKey } from "../src/learner/programs.ts";
import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
const programs = (page: Page) => page.getByRole("button", { name: "Programs:" });
const files = (page: Page) => page.getByRole("tablist", { name: "Files" }).getByRole("tab");

async function create(page: Page, template: string) {
  await press(page, "New program");
  await press(page, `Start from ${template}`);
}

async function answer(page: Page, name: string) {
  await page.getByRole("textbox", { name: /(File|Program) name/ }).fill(name);
  await page.keyboard.press("Enter");
}

test("programs are made from templates, named, copied, deleted and remembered", async ({
  page,
}) => {
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.setCode("// scratch");
  await create(page, "Chat with tools");
  await expect.poll(() => bench.steps()).toEqual(["", "model", "tools", "model"]);
  expect(await bench.runState()).toBe("recorded");
  await bench.run();
  expect(await bench.consoleLines()).toEqual(["It is 408."]);
  await bench.setCode("// mine");

  const name = "<b>我的</b> & co";
  await programs(page).click();
  await press(page, "Duplicate Chat with tools");
  await press(page, "Rename Chat with tools copy");
  for (const [typed, message] of [
    [" ", "Type a name"],
    ["长".repeat(81), "at most 80"],
    ["chat with  tools", "Another program"],
  ]) {
    await answer(page, typed);
    await expect(page.getByRole("dialog")).toContainText(message);
  }
  await answer(page, name);
  await press(page, `Delete ${name}`);
  await expect(page.getByRole("button", { name: "Undo deleting" })).toBeFocused();
  await page.keyboard.press("Enter");
  await press(page, "Delete Chat with tools");
  await press(page, /^<b>/);
  await expect(programs(page)).toBeFocused();

  await page.reload();
  await expect(programs(page)).toContainText(name);
  await expect(bench.code).toHaveText("// mine");
  await programs(page).click();
  await expect(page.locator(".program-row bdi")).toHaveText([name, "Scratch"]);
  await press(page, "Rename Scratch");
  await answer(page, "Kept");
  await page.keyboard.press("Escape");
  await expect(programs(page)).toContainText("Kept");
  await expect(bench.code).toHaveText("// scratch");
});

test("two browser tabs keep each other's programs, and a deletion loses no open work", async ({
  page,
  context,
}) => {
  const first = await WorkbenchPage.openPlayground(page);
  const second = await WorkbenchPage.openPlayground(await context.newPage());
  await first.code.waitFor();
  await create(page, "Loop");
  await first.setCode("// first");
  await create(second.page, "Branch");
  await second.setCode("// second");
  await programs(second.page).click();
  await press(second.page, "Delete Loop");
  await expect(first.root).toContainText("Deleted in another tab");
  await first.code.press("!");
  await press(second.page, /^Loop/);
  await expect(second.code).toHaveText("// first!");
  await page.reload();
  await programs(page).click();
  await press(page, /^Branch/);
  await expect(first.code).toHaveText("// second");
});

test("a damaged program is left alone, and full storage is said", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page, { [programKey("a")]: "{half" });
  await bench.code.waitFor();
  await programs(page).click();
  await press(page, /^Unnamed program/);
  await bench.setCode("// new");
  await expect(bench.root).toContainText("is damaged");
  expect(await page.evaluate((key) => localStorage.getItem(key), programKey("a"))).toBe("{half");

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await create(page, "Blank");
  await expect(bench.root).toContainText("storage is full");
  await expect(bench.code).toContainText("greet");
});

test("files are added, renamed, removed and brought back by keyboard", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.setCode('import "./节点/问候.ts";');
  await expect(page.getByRole("button", { name: "Remove this file" })).toHaveCount(0);
  await page.getByRole("button", { name: "Add a file" }).press("Enter");
  await answer(page, "../up.ts");
  await expect(bench.root).toContainText("stays inside the program");
  await answer(page, "hello");
  await expect(files(page).last()).toBeFocused();
  await bench.setCode('console.log("hello");\nthrow new Error("here");');
  await files(page).last().press("F2");
  await answer(page, "节点/问候.ts");
  await page.keyboard.press("Delete");
  await expect(files(page)).toHaveText(["main.ts"]);
  await press(page, "Undo");
  await bench.run();
  expect(await bench.consoleLines()).toEqual(["hello"]);
  await expect(page.locator(".cm-errorLine")).toContainText("here");

  for (let count = 3; count <= 21; count++) {
    await press(page, "Add a file");
    await answer(page, `file-${count}`);
  }
  await expect(bench.root).toContainText("at most 20 files");
  await page.reload();
  await expect(files(page)).toHaveCount(20);
});

test("pasted code runs, or its fault is named and mended", async ({ page }) => {
  await page.goto("/zh/playground/");
  const bench = WorkbenchPage.inChinese(page);
  await bench.run(
    "示例如下：\r\n```ts\r\n\u3000console.log(\u200b1);\r\nnull.x;\r\n```\r\n就这样。",
  );
  expect(await bench.consoleLines()).toEqual(["1"]);
  await expect(page.locator(".cm-errorLine")).toHaveText("null.x;");

  for (const python of ["\nfrom typing import TypedDict", '\nprint("hi")']) {
    await bench.run(python);
    await expect(bench.alert).toContainText("第 2 行看起来是 Python");
  }

  await bench.run("// 注释，\nconsole.log（“你好，世界”）；");
  await expect(bench.alert).toContainText("第 2 行的 （ 应为半角的 (");
  await press(page, "全部改为半角");
  await expect(bench.code).toHaveText('// 注释，console.log("你好，世界");');
  await press(page, "撤销");
  await expect(bench.code).toContainText("log（“");
  await press(page, "全部改为半角");
  await bench.run();
  expect(await bench.consoleLines()).toEqual(["你好，世界"]);
});
