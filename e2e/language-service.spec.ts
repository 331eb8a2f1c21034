import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const LOADED = { timeout: 45_000 };
const ASSETS = /language-worker|typings/;

const UNCHAINED = `import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const builder = new StateGraph(new StateSchema({ topic: z.string() }));
builder.addNode("plan", (state) => ({ topic: state.topic + "!" }));
builder.addEdge(START, "plan");
console.log((await builder.compile().invoke({ topic: "tea" })).topic);
`;

const underlined = (page: Page) => page.locator(".cm-lintRange-error");

test("the service comes with the first edit, explains, completes and never blocks Run", async ({
  page,
}) => {
  test.slow();
  const requests: string[] = [];
  page.on("request", (request) => ASSETS.test(request.url()) && requests.push(request.url()));
  await page.clock.install();
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.run();
  await bench.code.click();
  await page.clock.runFor(5000);
  await bench.run();
  expect(requests).toEqual([]);

  await bench.setCode(UNCHAINED);
  await expect(underlined(page)).toHaveText(['"plan"'], LOADED);
  expect(requests).not.toEqual([]);
  await page.keyboard.press("F8");
  const tooltip = page.locator(".cm-tooltip-hover");
  await expect(tooltip).toContainText(/not assignable.*not chained.*\.addNode\("plan", …\)/s);
  await expect(tooltip).toBeInViewport({ ratio: 1 });
  await bench.run();
  expect(await bench.consoleLines()).toEqual(["tea!"]);

  await bench.code.press("ControlOrMeta+End");
  await page.keyboard.type("new MemorySav");
  await page.getByRole("option", { name: /^MemorySaver/ }).click(LOADED);
  await expect(bench.code).toContainText("import { MemorySaver, START,");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ControlOrMeta+i");
  await expect(tooltip).toContainText("new MemorySaver(");
  await page.keyboard.press("Escape");
  await expect(tooltip).toBeHidden();
});

test("in Chinese, the explanation follows the compiler's message and the open tab", async ({
  page,
}) => {
  test.slow();
  await page.goto("/zh/learn/state-node-edge/");
  const bench = WorkbenchPage.inChinese(page);
  await bench.setCode(UNCHAINED);
  await expect(underlined(page)).toHaveText(['"plan"'], LOADED);
  await page.keyboard.press("ControlOrMeta+Shift+M");
  await expect(page.getByRole("listbox", { name: "代码问题" })).toContainText(
    /not assignable.*没有链式调用/s,
  );

  await bench.root.getByRole("tablist").first().getByRole("tab").nth(1).click();
  await expect(bench.code).not.toContainText("tea");
  await bench.setCode("const count: number = 'one';");
  await expect(underlined(page)).toHaveText(["count"], LOADED);
});

for (const asset of ["language-worker", "typings"]) {
  test(`editing and Run go on when ${asset} does not load`, async ({ page, context }) => {
    await context.route(new RegExp(asset), (route) => route.abort());
    const bench = await WorkbenchPage.openPlayground(page);
    const gaveUp = page.waitForEvent("console", (line) =>
      /without type checking/.test(line.text()),
    );
    await bench.setCode(UNCHAINED);
    await gaveUp;
    await page.keyboard.type("console.log(2)");
    await bench.run();
    expect(await bench.consoleLines()).toEqual(["tea!", "2"]);
    await expect(underlined(page)).toHaveCount(0);
  });
}
