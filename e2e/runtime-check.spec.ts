import { conformancePrograms } from "../src/runtime/node/conformance.ts";
import { driveRuntimeCheck } from "./hosted/drive-runtime-check.ts";
import { violations } from "./support/axe.ts";
import { expect, test } from "./support/stand-in/index.ts";

const NAMES = [...conformancePrograms().keys(), "resume", "stop"];
const PAGE = "/en/runtime-check/";

const rows = (page, state) => page.locator(`[data-check][data-state=${state}]`);
const listed = (report, state) =>
  report.split("\n").flatMap((line) => line.split(`[${state}] `).slice(1));

test("the built-in runtime passes by keyboard, and the report can be copied", async ({
  page,
  context,
  standIn,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(PAGE);
  const start = page.getByRole("button", { name: "Run the checks" });
  await expect(start).toBeEnabled();
  await expect(rows(page, "not-run")).toHaveCount(NAMES.length);
  await page.getByRole("combobox", { name: "Runtime" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");

  await expect(page.getByRole("status")).toHaveText(`Built-in passed all ${NAMES.length} checks.`, {
    timeout: 70_000,
  });
  await expect(start).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Copied.")).toBeVisible();
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(listed(report, "Pass")).toEqual(NAMES);
  expect(report).toMatch(/Browser: .*Chrome.*\ncrossOriginIsolated: true/);
  expect(report).toMatch(/@langchain\/langgraph: \d/);
  expect(standIn.boots).toBe(0);
  expect(await violations(page)).toEqual([]);
});

test("a trace that is not Node's fails, and its first difference is shown", async ({ page }) => {
  // Only the program is changed; Node's recording still holds the question it first asked.
  await page.route(`**/zh/runtime-check/`, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(interrupt\(\S+?)Publish/, "$1<b>改动</b>");
    await route.fulfill({ response, body });
  });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/zh/runtime-check/");
  await page.getByRole("button", { name: "开始检查" }).click();

  await expect(page.getByRole("status")).toContainText("有 1 项未通过", { timeout: 70_000 });
  await expect(rows(page, "failed")).toHaveAttribute("data-check", "resume");
  await expect(rows(page, "failed").locator("pre")).toHaveText([/Publish\?/, /<b>改动<\/b>\?/]);
  await expect(page.locator("[data-report]")).toContainText("[未通过] resume");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(await violations(page)).toEqual([]);
});

test("WebContainer passes on the stand-in, with one boot", async ({ page, standIn }) => {
  test.slow();
  const { passed, report } = await driveRuntimeCheck(page, "/", "webcontainer");
  expect(listed(report, "Pass"), report).toEqual(NAMES);
  expect(passed).toBe(true);
  expect(standIn.boots).toBe(1);
});

test("nothing boots before the press; a boot that hangs shows progress, then fails", async ({
  page,
  standIn,
}) => {
  standIn.faults.bootHangs = true;
  await page.clock.install();
  await page.goto(`${PAGE}?runtime=webcontainer`);
  await expect(page.getByRole("combobox", { name: "Runtime" })).toHaveValue("webcontainer");
  await page.waitForLoadState("networkidle");
  expect(standIn.boots).toBe(0);

  await page.getByRole("button", { name: "Run the checks" }).click();
  await expect(page.getByRole("status")).toHaveText("Booting WebContainer…");
  await expect.poll(() => standIn.boots).toBe(1);
  await page.clock.fastForward(15_000);
  await expect(page.getByRole("status")).toContainText("StackBlitz did not answer in time");
  await expect(rows(page, "not-run")).toHaveCount(NAMES.length);
});

for (const [fault, cause] of [
  ["bootFails", "boot-failed"],
  ["corruptsOutput", "self-check"],
]) {
  test(`${cause} is a failure, and no other runtime steps in`, async ({ page, standIn }) => {
    standIn.faults[fault] = true;
    const { passed, report } = await driveRuntimeCheck(page, "/", "webcontainer");
    expect(passed).toBe(false);
    expect(report).toContain(`[${cause}]`);
    expect(listed(report, "Not run")).toEqual(NAMES);
  });
}

test("on a host that sets no headers, the report names them", async ({ page, standIn }) => {
  await page.route(`**${PAGE}`, async (route) =>
    route.fulfill({ contentType: "text/html", body: await (await route.fetch()).body() }),
  );
  const { passed, report } = await driveRuntimeCheck(page, "/", "webcontainer");
  expect(passed).toBe(false);
  expect(report).toMatch(/\[not-isolated\].*require-corp[^]*crossOriginIsolated: false/);
  expect(standIn.boots).toBe(0);
});
