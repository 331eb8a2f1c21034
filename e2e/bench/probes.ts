import { execFileSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";
import type { WorkbenchPage } from "../workbench-page.ts";

/** From the press of Run until the frame that shows the result has been painted. */
export async function timeRun(workbench: WorkbenchPage): Promise<number> {
  const elapsed = await workbench.runButton.evaluate(
    (button: HTMLElement) =>
      new Promise<number>((resolve) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          observer.disconnect();
          // A task queued from an animation frame runs once that frame is painted.
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(button.closest("[data-workbench]"), {
          attributeFilter: ["data-executions"],
        });
        button.click();
      }),
  );
  const state = await workbench.runState();
  if (state !== "done") throw new Error(`The benchmark's program ended as "${state}".`);
  return elapsed;
}

/** The longest task on any page's main thread while `act` goes on, from the browser's own trace. */
export async function longestTask(
  browser: Browser,
  page: Page,
  act: () => Promise<void>,
): Promise<number> {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await act();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const mainThreads = new Set(
    traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid),
  );
  const tasks = traceEvents.filter(({ name, tid }) => name === "RunTask" && mainThreads.has(tid));
  if (tasks.length === 0) throw new Error("The browser's trace has no task.");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

export interface Memory {
  /** What the page's script holds, after a collection. */
  readonly heap: number;
  /** The resident memory of every renderer, which takes in the sandbox and its workers. */
  readonly resident: number;
}

export async function memoryOf(browser: Browser, page: Page): Promise<Memory> {
  await page.requestGC();
  const inPage = await page.context().newCDPSession(page);
  const { usedSize, embedderHeapUsedSize } = await inPage.send("Runtime.getHeapUsage");
  const inBrowser = await browser.newBrowserCDPSession();
  const { processInfo } = await inBrowser.send("SystemInfo.getProcessInfo");
  await Promise.all([inPage.detach(), inBrowser.detach()]);
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kibibytes = execFileSync("ps", ["-o", "rss=", "-p", renderers.join()], { encoding: "utf8" })
    .trim()
    .split(/\s+/);
  return {
    heap: usedSize + embedderHeapUsedSize,
    resident: kibibytes.reduce((sum, size) => sum + Number(size) * 1024, 0),
  };
}
