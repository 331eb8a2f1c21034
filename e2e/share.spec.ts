import { once } from "node:events";
import { createServer } from "node:http";
import { writeLink } from "../src/learner/share/link.ts";
import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const program = (body) => `import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
const graph = new StateGraph(new StateSchema({ n: z.number() }))
  .addNode("grow", ({ n }) => (${body}))
  .addNode("add", ({ n }) => ({ n: n + 1 }))
  .addEdge(START, "grow").addEdge("grow", "add").compile();
console.log((await graph.invoke({ n: 2 })).n);`;
const TRIPLE = program("{ n: n * 3 }");

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage));

test("a link carries the code, a new input and the step, and the visitor loses nothing", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.run(TRIPLE);
  await press(page, "New input");
  await page.getByRole("dialog").getByRole("textbox").first().fill("14");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(bench.state).toContainText("43");
  await bench.selectStep(1);
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(field(page, "Link")).toHaveValue(link);
  await page.keyboard.press("Escape");
  await bench.setCode("// my own draft");

  // Only the fragment changes.
  await page.goto(link.slice(0, -20));
  await expect(bench.alert).toContainText("cut off");
  await expect(bench.code).toHaveText("// my own draft");
  const before = await storedKeys(page);
  await page.goto(`${link}).`);
  await expect(bench.selectedStep).toHaveAttribute("data-nodes", "grow");
  await expect(bench.state).toContainText("42");
  await expect(bench.alert).toHaveCount(0);

  await page.getByRole("link", { name: "中文" }).click();
  await expect(page).toHaveURL(link.replace("/en/", "/zh/"));
  await expect(bench.state).toContainText("42");
  expect((await storedKeys(page)).sort()).toEqual([...before, "superstep:v1:language"].sort());

  await page.goto(link.replace("#", "%23"));
  await expect(bench.state).toContainText("42");
  await bench.setCode("// my change");
  await page.reload();
  await expect(bench.code).toHaveText("// my change");
  await page.getByRole("button", { name: "Programs:" }).click();
  await page.getByRole("button", { name: /^Scratch/ }).click();
  await expect(bench.code).toHaveText("// my own draft");
});

test("without a secure context's APIs, an exercise is set by link and solved", async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.subtle;
    delete Crypto.prototype.randomUUID;
  });
  const task = "Triple <b>n</b> & stop.\n三倍";
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.run(TRIPLE);
  await press(page, "Share");
  await press(page, "Set an exercise");
  await field(page, "Task").fill(task);
  await press(page, "Add an input");
  await field(page, "Input 2").fill("｛n：0｝");
  await press(page, "Make the link");
  await expect(bench.alert).toContainText("already passes");
  expect(await violations(page)).toEqual([]);
  await field(page, "Starter: main.ts").fill(program("{}"));
  await press(page, "Make the link");
  await expect(page.getByRole("dialog")).toContainText("Copied");
  const link = await field(page, "Link").inputValue();
  await press(page, "Back to the form");
  await field(page, "Task").clear();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(field(page, "Task")).toHaveValue(link);

  await page.evaluate(() => localStorage.clear());
  await page.goto("/404.html");
  await page.goto(link);
  const note = page.getByRole("region", { name: "Task" }).locator("p");
  await expect(note).toHaveText(task);
  await expect(bench.code).not.toContainText("n * 3");
  await expect(page.getByRole("button", { name: "solution" })).toHaveCount(0);
  await press(page, "Check");
  await expect(bench.root).toContainText("1 of 2 passed");
  await expect(page.locator("[data-expected]")).toContainText("n: 7");
  await bench.setCode(program("{ n: n + n + n }").replace("const graph", "export $&"));
  await page.reload();
  await expect(note).toHaveText(task);
  await press(page, "Check");
  await expect(bench.root).toContainText("2 of 2 passed");
  expect((await storedKeys(page)).filter((key) => key.includes("progress"))).toEqual([]);
});

test("a lesson's example and a shared program run in another origin's plain page", async ({
  page,
  context,
}) => {
  await page.goto("/en/learn/reducers/");
  const lesson = new WorkbenchPage(page);
  await lesson.code.waitFor();
  await lesson.selectStep(1);
  const steps = await lesson.steps();
  await press(page, "Share");
  const example = await field(page, "Snippet to embed").inputValue();
  expect(example).toContain("/en/embed/?lesson=reducers");
  const { fragment } = writeLink({ files: { "main.ts": TRIPLE }, at: { run: 0, step: 1 } });
  const shared = example.replace(/\?[^"]*/, `?runtime=webcontainer${fragment}`);

  const host = createServer((_, response) => {
    response.writeHead(200, { "Content-Type": "text/html" }).end(example + shared);
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  try {
    // As a browser that blocks third-party storage does.
    await context.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    });
    const served = page.waitForResponse(/\/embed\/\?lesson/);
    await page.goto(`http://localhost:${host.address().port}/`);
    expect((await served).headers()).toHaveProperty("cross-origin-embedder-policy");
    const [first, second] = [0, 1].map(
      (index) => new WorkbenchPage(page.locator("iframe").nth(index).contentFrame()),
    );
    await expect(first.selectedStep).toHaveAttribute("data-step", "1");
    expect([await first.runState(), await first.steps()]).toEqual(["recorded", steps]);
    await first.run();
    expect([await first.runState(), await first.steps()]).toEqual(["done", steps]);

    await second.root.scrollIntoViewIfNeeded();
    await expect(second.selectedStep).toHaveAttribute("data-nodes", "grow");
    await second.run(program("{ n: n * 5 }"));
    expect(await second.consoleLines()).toEqual(["11"]);
    await expect(second.root).toHaveAttribute("data-runtime", "builtin");
    await expect(second.root.getByRole("combobox", { name: "Runtime" })).toHaveCount(0);
    await expect(second.root.locator("[data-problem]")).toHaveCount(0);

    const opened = context.waitForEvent("page");
    await second.root.getByRole("link", { name: "Open in Superstep" }).click();
    await expect(new WorkbenchPage(await opened).console).toHaveText("11");
  } finally {
    host.close();
    host.closeAllConnections();
  }
});
