import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { staticSite } from "../src/cli/static-site.ts";
import { expect, test } from "./fixtures.ts";
import { launchOptions } from "./support/launch-options.ts";
import { WorkbenchPage } from "./workbench-page.ts";
import { BOTH_STEPS, twoSteps } from "./workbench-programs.ts";

// A small heap is full sooner.
const args = [...launchOptions.args, "--js-flags=--max-old-space-size=256"];
test.use({ launchOptions: { ...launchOptions, args } });

test("runaway allocation ends the sandbox and not the page", async ({ page }) => {
  // Playwright lets go of a page when any of its frames crashes, so the page goes on by itself and
  // reports to its own server, the only one that its policy allows.
  const site = staticSite("dist", "/");
  const server = createServer((request, response) => {
    if (request.method === "POST") server.emit("report", request, response);
    else site(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  await page.goto(`http://127.0.0.1:${server.address().port}/en/playground/`);
  const workbench = new WorkbenchPage(page);
  const hoard = "const hoard = []; while (true) hoard.push(new Array(1e7).fill(0.5));";
  await workbench.setCode(twoSteps(hoard));
  await workbench.runButton.evaluate((run: HTMLElement) => {
    const root = run.closest<HTMLElement>("[data-workbench]");
    const seen = [];
    new MutationObserver(() => {
      const steps = [...root.querySelectorAll("[data-step]")].map((step) => step.dataset.nodes);
      seen.push({ state: root.dataset.runState, steps, text: root.textContent });
      if (seen.length === 2) return navigator.sendBeacon("/report", JSON.stringify(seen));
      const editor = root.querySelector("[contenteditable]");
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "process.exit();");
      editor.dispatchEvent(new KeyboardEvent("keydown", { key: "Home", ctrlKey: true }));
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      run.click();
    }).observe(root, { attributeFilter: ["data-executions"] });
    run.click();
  });

  const [request, response] = await once(server, "report");
  const [crashed, next] = await json(request);
  response.end();
  server.close().closeAllConnections();
  expect(crashed.text).toContain("memory");
  expect(crashed.steps).toEqual(BOTH_STEPS);
  expect(next).toMatchObject({ state: "done", text: expect.stringContaining("hoard") });
});
