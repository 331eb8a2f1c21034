/** `npm run bench`. Times depend on the machine, so each is given against a baseline from this run. */
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { serve } from "../../src/cli/serve.ts";
import { recordProgram } from "../../src/runtime/node/record.ts";
import { reasonToSkip } from "../../src/runtime/python/toolchain.ts";
import { launchOptions } from "../support/launch-options.ts";
import { WorkbenchPage } from "../workbench-page.ts";
import { median, scriptBeforeLoad, timeInCPython, timeInNode, timeRun } from "./measures.ts";
import { loopOf, THREE_NODES } from "./programs.ts";

const SAMPLES = 11;
/** Lets the spare worker load, as it does while a learner reads a result. */
const BETWEEN_RUNS_MS = 1500;
const BETWEEN_PYTHON_RUNS_MS = 3000;

const server = await serve({ folder: "dist", port: 0 });
const browser = await chromium.launch(launchOptions);
const newPage = () =>
  browser.newPage({ baseURL: server.url, viewport: { width: 1440, height: 900 } });

async function runToPaintedResult() {
  const workbench = await WorkbenchPage.openPlayground(await newPage());
  await workbench.run(THREE_NODES);
  const [inNode, inBrowser] = [[], []];
  for (let i = 0; i < SAMPLES; i++) {
    await sleep(BETWEEN_RUNS_MS);
    inNode.push(timeInNode(THREE_NODES));
    inBrowser.push(await timeRun(workbench));
  }
  await workbench.page.close();
  const [node, page] = [median(inNode), median(inBrowser)];
  return {
    measure: "Run to painted result, against node main.ts",
    result: `${(node / page).toFixed(1)} times faster`,
    detail: `${page.toFixed(0)} ms against ${node.toFixed(0)} ms`,
    aim: "at least 10",
  };
}

async function pythonRun() {
  const measure = "Python: warm Run, against python main.py";
  const reason = reasonToSkip("native", "wheels");
  if (reason) return { measure, result: "skipped", detail: reason };
  const starter = readFileSync("content/playground/main.py", "utf8");
  const workbench = await WorkbenchPage.openPlayground(await newPage());
  await workbench.page.getByRole("combobox", { name: "Code language" }).selectOption("python");
  await workbench.code.getByText("TypedDict").first().waitFor();
  const cold = await timeRun(workbench);
  const [inCPython, inBrowser] = [[], []];
  for (let i = 0; i < SAMPLES; i++) {
    await sleep(BETWEEN_PYTHON_RUNS_MS);
    inCPython.push(timeInCPython(starter));
    inBrowser.push(await timeRun(workbench));
  }
  await workbench.page.close();
  const [native, page] = [median(inCPython), median(inBrowser)];
  return {
    measure,
    result: `${(native / page).toFixed(1)} times faster`,
    detail: `${page.toFixed(0)} ms against ${native.toFixed(0)} ms; first Run ${cold.toFixed(0)} ms`,
    aim: "at least 3",
  };
}

async function earlyScript() {
  const page = await newPage();
  const bytes = await scriptBeforeLoad(page, "/en/learn/evidence-loop/");
  await page.close();
  return {
    measure: "Script before a lesson's load event",
    result: `${(bytes / 1000).toFixed(1)} kB`,
    detail: "gzipped",
    aim: "at most 60",
  };
}

async function traceGrowth() {
  const sizeOf = async (steps: number) => {
    const { events } = await recordProgram({ "main.ts": loopOf(steps) });
    const { ending } = events.at(-1);
    if (ending.kind !== "finished") throw new Error(`${steps} steps: ${JSON.stringify(ending)}`);
    return JSON.stringify(events).length / 1e6;
  };
  const [short, long] = [await sizeOf(1000), await sizeOf(10_000)];
  return {
    measure: "Trace of 10,000 steps, against 1,000",
    result: `${(long / short).toFixed(1)} times the size`,
    detail: `${long.toFixed(2)} MB against ${short.toFixed(2)} MB`,
    aim: "at most 12",
  };
}

try {
  console.log(
    `${cpus().length} x ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`,
  );
  console.table([
    await runToPaintedResult(),
    await pythonRun(),
    await earlyScript(),
    await traceGrowth(),
  ]);
} finally {
  await browser.close();
  await server.close();
}
