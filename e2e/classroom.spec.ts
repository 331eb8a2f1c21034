// The least that a host can offer: a sub-path, no headers and plain HTTP, which is no secure context.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import sirv from "sirv";
import { launchOptions } from "./support/launch-options.ts";
import { watchViolations } from "./support/policy-violations.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const ROOT = ".generated/classroom";
const BASE = "/course/graphs/";
/** Browsers trust 127.0.0.1 by its name, so the test's server on it gets another. */
const HOST = "classroom.test";

const args = launchOptions.args.map((arg) =>
  arg.replace("MAP * ", `MAP ${HOST} 127.0.0.1, MAP * `),
);
test.use({ launchOptions: { ...launchOptions, args } });

let server;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  const env = { ...process.env, SUPERSTEP_BASE: BASE };
  const build = ["scripts/astro.js", "build", "--outDir", ROOT + BASE];
  await promisify(execFile)(process.execPath, build, { env });
  server = createServer(sirv(ROOT, { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
});

test.afterAll(() => {
  server?.close().closeAllConnections();
  rmSync(ROOT, { recursive: true, force: true });
});

test("a student can search, run, check, share and practise", async ({ page, context }) => {
  test.slow();
  const site = `http://${HOST}:${server.address().port}${BASE}`;
  const faults = await watchViolations(context);
  context.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(site)) faults.push(request.url());
  });
  context.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
  context.on("weberror", (event) => faults.push(event.error().message));
  const press = (name) => page.getByRole("button", { name, exact: true }).click();

  await page.goto(site);
  await expect(page).toHaveURL(`${site}en/`);
  expect(await page.evaluate(() => [isSecureContext, crossOriginIsolated])).toEqual([false, false]);
  await press("Search");
  await page.getByRole("searchbox").fill("telegram");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /Your first graph/ })
    .click();
  await page.waitForURL(`${site}en/learn/first-graph/**`);

  const bench = new WorkbenchPage(page);
  await bench.run();
  expect(await bench.runState()).toBe("done");

  await page.getByRole("tab", { name: "Exercise" }).click();
  await expect(bench.code).toContainText("countWords");
  const [solution] = globSync("content/lessons/*/01-first-graph/exercises/*/solution.ts");
  await bench.setCode(`${readFileSync(solution, "utf8")}console.log("from my seat");`);
  await press("Check");
  await expect(page.locator("[data-check-state]")).toHaveAttribute("data-check-state", "passed");

  await press("Share");
  const field = page.getByRole("dialog").getByRole("textbox").first();
  await expect(field).toHaveValue(new RegExp(`^${site}en/playground/#`));
  await page.goto(await field.inputValue());
  await expect(bench.console).toContainText("from my seat");

  await page.goto(`${site}en/embed/?lesson=reducers`);
  await bench.run();
  await page.goto(`${site}en/interview/review/`);
  await press(/Show the answer/);
  await page.goto(`${site}en/interview/mock/`);
  await press("Start the interview");
  await expect(page.getByRole("timer")).toBeVisible();
  expect(faults).toEqual([]);
});
