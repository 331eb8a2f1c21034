import { readFileSync } from "node:fs";
import { plainOutput } from "../src/runtime/python/native.ts";
import { reasonToSkip } from "../src/runtime/python/toolchain.ts";
import { expect, test } from "./fixtures.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const reason = reasonToSkip("native", "wheels");
test.skip(reason !== undefined, reason);
test.slow();

const COLD = { timeout: 60_000 };
const DIFFERENTIAL = readFileSync("src/runtime/python/tests/adapters.py", "utf8");

/** Prints what an earlier run left, whether anything outside can be reached, and two draws. */
const LEAVES_TRACES = `
import builtins, os, random, js, uuid_utils
print(hasattr(builtins, "left"), os.path.exists("/tmp/left"))
builtins.left = open("/tmp/left", "w")
def allowed(code):
    try:
        js.eval(code)
        return True
    except Exception:
        return False
request = "{ const r = new XMLHttpRequest(); r.open('GET', 'ORIGIN/favicon.svg', false); r.send() }"
print(allowed("1"), allowed("indexedDB.open('a')"), allowed(request))
print(random.random())
print(uuid_utils.uuid4())
`;

test("pasted Python moves to a program of its own, and prints what CPython does", async ({
  page,
}) => {
  const downloads: string[] = [];
  page.on("request", (request) => request.url().endsWith(".bin") && downloads.push(request.url()));
  const workbench = await WorkbenchPage.openPlayground(page);
  const language = page.getByRole("combobox", { name: "Code language" });
  await workbench.run(DIFFERENTIAL);
  await page.getByRole("button", { name: "Open as Python" }).click();
  await expect(language).toHaveValue("python");
  expect(downloads).toEqual([]);

  await Promise.all([
    workbench.run(undefined, COLD),
    // Full, but for the part that stands for starting.
    page
      .getByRole("progressbar", { name: "Loading Python" })
      .and(page.locator("[value='100']"))
      .waitFor(),
  ]);
  await expect(workbench.root).toHaveAttribute("data-runtime", "python");
  await expect(workbench.alert).toHaveCount(0);
  const native = plainOutput({ "main.py": DIFFERENTIAL }).trimEnd().split("\n");
  expect(native.at(-1)).toBe("the end");
  expect(await workbench.consoleLines()).toEqual(native);

  await page.reload();
  await expect(language).toHaveValue("python");
  await expect(page.getByRole("button", { name: "Pasted Python" })).toBeVisible();
  await language.selectOption("typescript");
  await expect(page.getByRole("tab", { name: "main.ts" })).toBeVisible();
});

test("a broken download is tried again, a pause is answered, Stop ends a loop, and no run inherits from another or reaches out", async ({
  page,
  baseURL,
}) => {
  const workbench = await WorkbenchPage.openPlayground(page);
  await page.getByRole("combobox", { name: "Code language" }).selectOption("python");
  await expect(workbench.code).toContainText("TypedDict");
  const cutShort = async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body: body.subarray(0, body.length / 2) });
  };
  await page.route("**/python-stdlib*.bin", cutShort, { times: 1 });
  await workbench.run(undefined, COLD);
  await expect(workbench.alert).toContainText("Connect and press Run again");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await workbench.run(undefined, COLD);
  expect(await workbench.steps()).toEqual(["", "trim", "trim", "trim", "publish"]);
  const downloads: string[] = [];
  page.on("request", (request) => request.url().endsWith(".bin") && downloads.push(request.url()));

  const approval = readFileSync("content/playground/templates/approval/main.py", "utf8");
  await workbench.run(approval.replace(/^print.*resume=.*$/m, ""), COLD);
  await workbench.root.getByRole("button", { name: "Answer" }).click();
  await page.getByRole("textbox", { name: "Your answer" }).fill("yes");
  await page.getByRole("dialog").getByRole("button", { name: "Resume" }).click();
  await expect(workbench.state).toContainText("refunded", COLD);

  await workbench.setCode('print("looping")\nwhile True: pass');
  await workbench.runButton.click();
  await expect(workbench.console).toHaveText("looping", COLD);
  await workbench.stopButton.click();
  await expect(workbench.root).toHaveAttribute("data-run-state", "stopped");

  await workbench.run(LEAVES_TRACES.replace("ORIGIN", baseURL!), COLD);
  const first = await workbench.consoleLines();
  await workbench.run(undefined, COLD);
  const second = await workbench.consoleLines();
  expect(first.slice(0, 2)).toEqual(["False False", "True False False"]);
  expect(second.map((line, i) => line === first[i])).toEqual([true, true, false, false]);
  expect(downloads).toEqual([]);
});
