import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { writeProgram } from "../../src/runtime/node/node-runtime.ts";
import { writePythonProgram } from "../../src/runtime/python/native.ts";
import { NATIVE_PYTHON } from "../../src/runtime/python/toolchain.ts";
import type { WorkbenchPage } from "../workbench-page.ts";

export function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)];
}

/** The whole `node main.ts` process, in milliseconds. */
export function timeInNode(source: string): number {
  const cwd = writeProgram({ "main.ts": source });
  const start = performance.now();
  execFileSync(process.execPath, ["main.ts"], { cwd });
  const elapsed = performance.now() - start;
  rmSync(cwd, { recursive: true });
  return elapsed;
}

/** The whole `python main.py` process, in milliseconds. */
export function timeInCPython(source: string): number {
  const cwd = writePythonProgram({ "main.py": source });
  const start = performance.now();
  execFileSync(NATIVE_PYTHON, ["main.py"], { cwd });
  const elapsed = performance.now() - start;
  rmSync(cwd, { recursive: true });
  return elapsed;
}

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

/** The gzipped bytes of the sandbox's engine, as built. */
export function engineBytes(): number {
  return gzipSync(readFileSync(".generated/engine.js")).length;
}

/** The gzipped bytes of the script, inline or fetched, that a page asks for before its load event. */
export async function scriptBeforeLoad(page: Page, url: string): Promise<number> {
  await page.goto(url);
  // A script is listed only once it has arrived.
  await page.locator("[contenteditable]").waitFor({ state: "attached" });
  const { fetched, inline } = await page.evaluate(() => {
    const [{ loadEventStart }] = performance.getEntriesByType("navigation");
    const early = performance
      .getEntriesByType("resource")
      .filter((r) => r.startTime < loadEventStart);
    return {
      fetched: early.map(({ name }) => name).filter((name) => name.endsWith(".js")),
      inline: [...document.querySelectorAll("script:not([src])")]
        .map((s) => s.textContent)
        .join(""),
    };
  });
  const bodies = await Promise.all(
    fetched.map(async (name) => (await page.request.get(name)).body()),
  );
  return [inline, ...bodies].reduce((total, body) => total + gzipSync(body).length, 0);
}
