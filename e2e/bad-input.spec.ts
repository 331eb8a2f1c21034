import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { staticSite } from "../src/cli/static-site.ts";
import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";
import { BOTH_STEPS, twoSteps } from "./workbench-programs.ts";

async function expectCodeKeptAndNextRunWorks(workbench: WorkbenchPage, fragment: string) {
  await expect(workbench.code).toContainText(fragment);
  await workbench.run('console.log("again")');
  expect(await workbench.runState()).toBe("done");
  expect(await workbench.consoleLines()).toEqual(["again"]);
}

test("each kind of error is named, with its line and the trace so far", async ({ page }) => {
  const workbench = await WorkbenchPage.openPlayground(page);
  const cases = [
    ["const a = 1;\nconst = 2;", /SyntaxError/, [], 2],
    ['import pad from "left-pad"; pad();', /left-pad/, [], 1],
    ['import { readFileSync } from "node:fs"; readFileSync();', /node:fs/, [], 1],
    [
      'import { ChatOpenAI } from "@langchain/openai"; new ChatOpenAI();',
      /FakeListChatModel/,
      [],
      1,
    ],
    [twoSteps('throw new RangeError("too far");'), /RangeError: too far/, BOTH_STEPS, 5],
    [twoSteps('Promise.reject(new Error("nobody waits"));'), /nobody waits/, BOTH_STEPS, 5],
    [twoSteps('await fetch("/");'), /no network/, BOTH_STEPS, 5],
    [twoSteps("const dive = () => dive() + 1; dive();"), /RangeError.*call stack/s, BOTH_STEPS, 5],
  ];
  for (const [code, message, steps, line] of cases) {
    await workbench.run(code);
    expect(await workbench.runState()).toBe("failed");
    await expect(workbench.alert).toContainText(message);
    await expect(workbench.root.getByRole("button", { name: `line ${line}` })).toBeVisible();
    expect(await workbench.steps()).toEqual(steps);
  }
  await expectCodeKeptAndNextRunWorks(workbench, "dive");
});

test("an endless loop shows its steps meanwhile, and ends at the time limit", async ({ page }) => {
  await page.clock.install();
  const workbench = await WorkbenchPage.openPlayground(page);
  await workbench.setCode(twoSteps('console.log("entering"); while (true) {}'));
  await workbench.runButton.click();
  await expect.poll(() => workbench.consoleLines()).toEqual(["entering"]);
  expect(await workbench.runState()).toBe("running");
  await page.clock.fastForward(30_000);
  await expect(workbench.alert).toContainText("30");
  expect(await workbench.runState()).toBe("stopped");
  expect(await workbench.steps()).toEqual(BOTH_STEPS);
  await expectCodeKeptAndNextRunWorks(workbench, "while (true)");
});

test("odd and oversized results leave the workbench working", async ({ page }) => {
  const workbench = await WorkbenchPage.openPlayground(page);

  await test.step("state that JSON cannot hold is shown", async () => {
    await workbench.run(
      twoSteps("const value = { big: 7n, nan: NaN }; value.me = value; return { value };"),
    );
    expect(await workbench.runState()).toBe("done");
    await workbench.selectStep(2);
    await expect(workbench.state).toContainText(/7n.*NaN.*Circular/s);
  });

  await test.step("markup in state, node names, logs and errors stays text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const code = twoSteps(`console.log("${markup}"); throw new Error("${markup}");`);
    await workbench.run(
      code.replaceAll('"first"', `"${markup}"`).replace("value: 1", `value: "${markup}"`),
    );
    expect(await workbench.steps()).toEqual(["", markup, "second"]);
    expect(await workbench.consoleLines()).toEqual([markup]);
    await expect(workbench.alert).toContainText(markup);
    await workbench.selectStep(1);
    await expect(workbench.state).toContainText(markup);
    await expect(workbench.root.locator("img[src=x]")).toHaveCount(0);
  });

  await test.step("a log flood is clipped, cut at the limit and counted, and the program goes on", async () => {
    const flood = 'console.log("x".repeat(2e6)); for (let i = 2; i <= 80_000; i++) console.log(i);';
    await workbench.run(flood + twoSteps(""));
    const lines = await workbench.consoleLines();
    expect([lines.length, lines.at(-1)]).toEqual([5000, "5000"]);
    expect(lines[0]).toMatch(/x… \(1,950,000 more characters not shown\)$/);
    await expect(workbench.console.locator("> :last-child")).toBeInViewport();
    await expect(workbench.root).toContainText("75,000 more lines dropped");
    expect(await workbench.runState()).toBe("done");
    expect(await workbench.steps()).toEqual(BOTH_STEPS);
  });

  await test.step("a trace or a program past its size is refused by name", async () => {
    await workbench.run(twoSteps('return { value: "x".repeat(65_000_000) };'));
    await expect(workbench.alert).toContainText("64 MB");
    expect(await workbench.steps()).toEqual(BOTH_STEPS);
    await workbench.run("// padding\n".repeat(20_000));
    await expect(workbench.alert).toContainText("200 kB");
    await expectCodeKeptAndNextRunWorks(workbench, "padding");
  });
});

test("an engine download that fails is reported, and made again by the next Run", async ({
  page,
  context,
}) => {
  const headers = { "Cache-Control": "max-age=31536000, immutable" };
  const half = (engine) => engine.subarray(0, engine.length / 2);
  const faults = [
    (response) => response.destroy(),
    (response, engine) => {
      response.writeHead(200, { ...headers, "Content-Length": engine.length });
      response.write(half(engine), () => response.destroy());
    },
    // A proxy can end a broken download as if it were whole, and the browser then caches it.
    (response) => response.writeHead(200, headers).end(),
    (response, engine) => response.writeHead(200, headers).end(half(engine)),
  ];
  let [fault] = faults;
  const site = staticSite("dist", "/");
  const server = createServer((request, response) => {
    if (!fault || !/\/engine\.[\w-]+\.js$/.test(request.url)) site(request, response);
    else fault(response, readFileSync(`dist${request.url}`));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    // Any route turns the browser's cache off.
    await context.unrouteAll();
    await page.goto(`http://127.0.0.1:${server.address().port}/en/playground/`);
    const workbench = new WorkbenchPage(page);
    await workbench.setCode("console.log(1)");
    for (fault of faults) {
      await workbench.run();
      await expect(workbench.alert).toContainText("The engine did not load");
    }
    fault = undefined;
    await expectCodeKeptAndNextRunWorks(workbench, "console.log(1)");
  } finally {
    server.close().closeAllConnections();
  }
});

test("a view that throws, or a graph that is slow to draw, leaves the rest working", async ({
  page,
  siteErrors,
}) => {
  const workbench = await WorkbenchPage.openPlayground(page);
  await workbench.setCode(twoSteps(""));
  const notice = workbench.root.getByText("This part could not be shown");
  // A step's explanation lists nodes with this.
  await page.evaluate(() => delete Intl.ListFormat);
  await workbench.run();
  await expect(notice).toBeVisible();
  expect(await workbench.steps()).toEqual(BOTH_STEPS);
  await expect.poll(() => siteErrors.join()).toContain("ListFormat");
  await expectCodeKeptAndNextRunWorks(workbench, "addEdge");
  await expect(notice).toBeHidden();
  siteErrors.length = 0;

  await workbench.run(`
import { Annotation, START, StateGraph } from "@langchain/langgraph";
const builder = new StateGraph(Annotation.Root({ value: Annotation }));
for (let i = 0; i < 400; i++) builder.addNode("n" + i, () => ({})).addEdge(i ? "n" + (i - 1) : START, "n" + i);
builder.compile();`);
  await workbench.root.getByRole("button", { name: "Draw it anyway" }).click();
  await expect(workbench.root.getByRole("listbox", { name: "Graph" })).toBeFocused();
});
