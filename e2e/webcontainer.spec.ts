import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { violations } from "./support/axe.ts";
import { expect, test } from "./support/stand-in/index.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const CHOSEN = "/en/playground/?runtime=webcontainer";
const BOOT = { timeout: 30_000 };
const select = (page) => page.getByRole("combobox", { name: "Runtime" });
const button = (page, name) => page.getByRole("button", { name });
const textOf = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

async function enter(page, command) {
  await page.getByRole("textbox", { name: "Terminal input" }).focus();
  await page.keyboard.type(`${command}\n`);
}

async function expectFallback(bench, cause, words) {
  await expect(bench.root).toHaveAttribute("data-executions", "1", BOOT);
  await expect(bench.root).toHaveAttribute("data-runtime", "builtin");
  expect(await bench.runState()).toBe("done");
  await expect(bench.root.locator(`[data-unavailable="${cause}"]`)).toContainText(words);
  await expect(bench.alert).toHaveCount(0);
}

test("nothing of WebContainer loads until it is chosen, and the choice is remembered", async ({
  page,
  standIn,
}) => {
  const urls: string[] = [];
  const scripts: Promise<string>[] = [];
  page.on("request", (request) => urls.push(request.url()));
  page.on("response", (response) => {
    if (/^http.*\.js$/.test(response.url())) scripts.push(response.text().catch(() => ""));
  });
  const loaded = async (mark) => (await Promise.all(scripts)).some((code) => code.includes(mark));
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.run();
  const builtin = [await bench.steps(), await bench.consoleLines()];
  await page.getByRole("tab", { name: "Terminal" }).click();
  await expect(button(page, "Switch to WebContainer")).toBeVisible();
  expect(urls.filter((url) => url.startsWith(standIn.origin))).toEqual([]);
  expect([await loaded("WEBCONTAINER_API"), await loaded("xterm-rows")]).toEqual([false, false]);

  await select(page).selectOption("webcontainer");
  await expect(page.locator("[data-shell=open]")).toBeVisible(BOOT);
  expect([await loaded("WEBCONTAINER_API"), await loaded("xterm-rows")]).toEqual([true, true]);
  await expect(bench.root.getByRole("status")).toContainText("Built-in runtime");
  await bench.run();
  await expect(bench.root).toHaveAttribute("data-runtime", "webcontainer");
  await expect(bench.root.getByRole("status")).toContainText("WebContainer");
  expect([await bench.steps(), await bench.consoleLines()]).toEqual(builtin);
  expect(standIn.boots).toBe(1);

  await page.reload();
  await expect(select(page)).toHaveValue("webcontainer");
});

test("files flow both ways, and the shell can be left and restarted", async ({ page, standIn }) => {
  const main = join(standIn.folder, "main.ts");
  await page.goto(CHOSEN);
  const bench = new WorkbenchPage(page);
  await expect(bench.code).toBeVisible();
  await page.getByRole("tab", { name: "Terminal" }).click();
  await expect(page.locator("[data-shell=open]")).toBeVisible(BOOT);
  await bench.setCode('console.log("typed");\n');
  await expect.poll(() => textOf(main)).toContain("typed");
  await enter(page, "cat main.ts");
  await expect(page.locator(".xterm-rows")).toContainText('console.log("typed")');

  await enter(page, "echo '// from the shell' >> main.ts; echo 1 > data.json");
  await expect(bench.code).toContainText("from the shell");
  await expect(page.getByRole("tab", { name: "data.json" })).toBeVisible();
  expect(await violations(page, "[data-workbench]")).toEqual([]);
  await button(page, "Undo").click();
  await expect.poll(() => textOf(main)).toBe('console.log("typed");\n');
  expect(existsSync(join(standIn.folder, "data.json"))).toBe(false);

  await enter(page, "rm main.ts");
  await expect(page.getByText("has been put back")).toBeVisible();
  await expect.poll(() => textOf(main)).toContain("typed");

  await enter(page, "exit");
  await button(page, "Start a new shell").click();
  await enter(page, "echo again-$((6*7))");
  await expect(page.locator(".xterm-rows")).toContainText("again-42");
  const input = page.getByRole("textbox", { name: "Terminal input" });
  await page.keyboard.press("Tab");
  await expect(input).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(input).not.toBeFocused();
  await expect(bench.console).toHaveCount(1);
});

test("what the built-in runtime lacks is one click away", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page);
  const offer = button(page, "Switch to WebContainer");
  await bench.run('import "left-pad/index.js";');
  await expect(page.getByText("npm install left-pad", { exact: true })).toBeVisible();
  await bench.run('await fetch("/");');
  await expect(page.getByText("WebContainer has fetch")).toBeVisible();
  await bench.run('import { basename } from "node:path";\nconsole.log(basename("/a/b"));');
  await offer.click();
  await expect(bench.root).toHaveAttribute("data-executions", "4", BOOT);
  expect(await bench.consoleLines()).toEqual(["b"]);
  await expect(select(page)).toHaveValue("webcontainer");
  await expect(offer).toHaveCount(0);
});

test("a boot that hangs shows its stage, can be stopped, and is given up", async ({
  page,
  standIn,
}) => {
  standIn.faults.bootHangs = true;
  await page.clock.install();
  await page.goto(CHOSEN);
  const bench = new WorkbenchPage(page);
  await expect(page.locator("[data-boot-stage=booting]")).toContainText("Starting WebContainer");
  await bench.runButton.click();
  await bench.stopButton.click();
  await expect(bench.root).toHaveAttribute("data-run-state", "stopped");
  await bench.runButton.click();
  await page.clock.fastForward(15_000);
  await expect(bench.root).toHaveAttribute("data-run-state", "done", BOOT);
  await expect(bench.root).toHaveAttribute("data-executions", "2");
  await expect(page.locator("[data-unavailable=boot-timeout]")).toContainText("blocker");

  await button(page, "Stay on built-in").click();
  await expect(page.locator("[data-unavailable]")).toHaveCount(0);
  await expect(page).toHaveURL(/playground\/$/);
});

for (const [fault, cause, words] of [
  ["bootFails", "boot-failed", "启动失败"],
  ["corruptsOutput", "self-check", "没有通过自检"],
] as const) {
  test(`after ${cause} the Run completes, and says why in Chinese`, async ({ page, standIn }) => {
    standIn.faults[fault] = true;
    await page.goto("/zh/playground/?runtime=webcontainer");
    const bench = WorkbenchPage.inChinese(page);
    await bench.runButton.click();
    await expectFallback(bench, cause, words);
    const link = page.getByRole("link", { name: "检测当前浏览器" });
    await expect(link).toHaveAttribute("href", "/zh/runtime-check/");
  });
}

test("a page that is not isolated never asks for a boot", async ({ page, standIn }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "crossOriginIsolated", { value: false }),
  );
  await page.goto(CHOSEN);
  const bench = new WorkbenchPage(page);
  await bench.runButton.click();
  await expectFallback(bench, "not-isolated", "COOP and COEP");
  expect(standIn.boots).toBe(0);
});

test("a Run completes although the runtime's own code does not load", async ({ page }) => {
  const bench = await WorkbenchPage.openPlayground(page);
  await bench.setCode('console.log("kept");');
  await page.route("**/_astro/webcontainer*.js", (route) => route.abort());
  await select(page).selectOption("webcontainer");
  await bench.runButton.click();
  await expectFallback(bench, "not-loaded", "Check your connection");
  expect(await bench.consoleLines()).toEqual(["kept"]);
});

test("a Run completes although the container dies under it", async ({ page, standIn }) => {
  await page.clock.install();
  await page.goto(CHOSEN);
  const bench = new WorkbenchPage(page);
  await bench.setCode(`console.log("begun");
if (process.versions?.node) await new Promise((resolve) => setTimeout(resolve, 60_000));
console.log("ended");`);
  await bench.runButton.click();
  await expect(bench.console).toContainText("begun", BOOT);
  standIn.die();
  await page.clock.runFor(8000);
  await expectFallback(bench, "died", "stopped responding");
  expect(await bench.consoleLines()).toEqual(["begun", "ended"]);
});
