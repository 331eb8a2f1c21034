import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { reasonToSkip } from "../../src/runtime/python/toolchain.ts";
import { timeInCPython, timeInNode } from "./baselines.ts";
import { memoryOf, timeRun } from "./probes.ts";
import { THREE_NODES } from "./programs.ts";
import { BETWEEN_RUNS_MS, median, megabytes, ms, openPlayground } from "./stage.ts";
import type { Row, Stage } from "./stage.ts";

const SAMPLES = 11;
const BURSTS = 5;
const BURST = { runs: 5, apartMs: 500 };
const BETWEEN_PYTHON_RUNS_MS = 3000;

const faster = (baseline: number, ours: number): Pick<Row, "result" | "detail"> => ({
  result: `${(baseline / ours).toFixed(1)} times faster`,
  detail: `${ms(ours)} against ${ms(baseline)}`,
});

export async function oneRun(stage: Stage): Promise<Row[]> {
  const workbench = await openPlayground(stage);
  await workbench.run(THREE_NODES);
  const [inNode, inPage] = [[], []];
  for (let i = 0; i < SAMPLES; i++) {
    await sleep(BETWEEN_RUNS_MS);
    inNode.push(timeInNode(THREE_NODES));
    inPage.push(await timeRun(workbench));
  }
  const measure = "Run to painted result, against node main.ts";
  return [{ measure, ...faster(median(inNode), median(inPage)), aim: "at least 20" }];
}

export async function runsInARow(stage: Stage): Promise<Row[]> {
  const workbench = await openPlayground(stage);
  await workbench.run(THREE_NODES);
  const inNode = [];
  const byPlace = Array.from({ length: BURST.runs }, (): number[] => []);
  for (let burst = 0; burst < BURSTS; burst++) {
    await sleep(BETWEEN_RUNS_MS);
    inNode.push(timeInNode(THREE_NODES));
    for (const times of byPlace) {
      const next = sleep(BURST.apartMs);
      times.push(await timeRun(workbench));
      await next;
    }
  }
  const measure = "The slowest of five Runs half a second apart";
  const slowest = Math.max(...byPlace.map(median));
  return [{ measure, ...faster(median(inNode), slowest), aim: "at least 10" }];
}

export async function pythonRun(stage: Stage): Promise<Row[]> {
  const [measure, aim] = ["Python: warm Run, against python main.py", "at least 3"];
  const reason = reasonToSkip("native", "wheels");
  if (reason) return [{ measure, result: "skipped", detail: reason, aim }];
  const starter = readFileSync("content/playground/main.py", "utf8");
  const workbench = await openPlayground(stage);
  await workbench.page.getByRole("combobox", { name: "Code language" }).selectOption("python");
  await workbench.code.getByText("TypedDict").first().waitFor();
  const cold = await timeRun(workbench);
  const [inCPython, inPage] = [[], []];
  for (let i = 0; i < SAMPLES; i++) {
    await sleep(BETWEEN_PYTHON_RUNS_MS);
    inCPython.push(timeInCPython(starter));
    inPage.push(await timeRun(workbench));
  }
  const { result, detail } = faster(median(inCPython), median(inPage));
  return [{ measure, result, detail: `${detail}; first Run ${ms(cold)}`, aim }];
}

export async function manyRuns(stage: Stage): Promise<Row[]> {
  const workbench = await openPlayground(stage);
  await workbench.setCode(THREE_NODES);
  const memoryAfter = async (runs: number) => {
    for (let i = 0; i < runs; i++) await timeRun(workbench);
    await sleep(2 * BETWEEN_RUNS_MS);
    return memoryOf(stage.browser, workbench.page);
  };
  const [early, late] = [await memoryAfter(10), await memoryAfter(190)];
  return (["heap", "resident"] as const).map((kind) => ({
    measure: `Memory after 200 Runs, against 10: ${kind}`,
    result: `${(late[kind] / early[kind]).toFixed(2)} times`,
    detail: `${megabytes(late[kind])} against ${megabytes(early[kind])}`,
    aim: "at most 1.2",
  }));
}
