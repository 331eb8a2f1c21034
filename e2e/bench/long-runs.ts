import { setTimeout as sleep } from "node:timers/promises";
import { recordProgram } from "../../src/runtime/node/record.ts";
import { unrecordedEngine } from "../support/unrecorded.ts";
import { costInNode } from "./baselines.ts";
import { longestTask, memoryOf, timeRun } from "./probes.ts";
import { fanOutOf, loopOf, THREE_NODES } from "./programs.ts";
import { BETWEEN_RUNS_MS, median, megabytes, ms, openPlayground } from "./stage.ts";
import type { Row, Stage } from "./stage.ts";

const SAMPLES = 5;
const SCRUB_MOVES = 60;

/** What a program costs in a page that has run nothing long before. */
async function costInPage(stage: Stage, source: string, engine?: string) {
  const workbench = await openPlayground(stage, engine);
  await workbench.run(THREE_NODES);
  await workbench.setCode(source);
  await workbench.runButton.focus();
  await sleep(BETWEEN_RUNS_MS);
  const before = await memoryOf(stage.browser, workbench.page);
  const inPage = await timeRun(workbench);
  const after = await memoryOf(stage.browser, workbench.page);
  await workbench.page.close();
  return { inPage, addedInPage: after.resident - before.resident };
}

async function costsOf(stage: Stage, source: string) {
  return { ...costInNode(source), ...(await costInPage(stage, source)) };
}

function medians(samples: Record<string, number>[]): Record<string, number> {
  return Object.fromEntries(
    Object.keys(samples[0]).map((key) => [key, median(samples.map((sample) => sample[key]))]),
  );
}

export async function recordingCost(stage: Stage): Promise<Row[]> {
  const programs = { "A 1,000-step loop": loopOf(1000), "A 1,000-Send fan-out": fanOutOf(1000) };
  const rows: Row[] = [];
  for (const [name, source] of Object.entries(programs)) {
    const samples = [];
    for (let i = 0; i < SAMPLES; i++) samples.push(await costsOf(stage, source));
    const { inPage, wholeProcess, engineAlone } = medians(samples);
    rows.push({
      measure: `${name}, against node main.ts`,
      result: `${(inPage / wholeProcess).toFixed(2)} times`,
      detail: `${ms(inPage)} against ${ms(wholeProcess)}, of which ${ms(engineAlone)} after loading`,
      aim: "at most 1.15",
    });
  }
  return rows;
}

async function traceBytes(steps: number): Promise<number> {
  const { events } = await recordProgram({ "main.ts": loopOf(steps) });
  const { ending } = events.at(-1);
  if (ending.kind !== "finished") throw new Error(`${steps} steps: ${JSON.stringify(ending)}`);
  return JSON.stringify(events).length;
}

export async function growth(stage: Stage): Promise<Row[]> {
  const engine = await unrecordedEngine();
  const sample = async (steps: number) => {
    const bare = await costInPage(stage, loopOf(steps), engine);
    const costs = await costsOf(stage, loopOf(steps));
    return { ...costs, unrecorded: bare.inPage, addedUnrecorded: bare.addedInPage };
  };
  // By turns, since a shared machine's speed drifts.
  const [shorts, longs] = [[], []];
  for (let i = 0; i < SAMPLES; i++) {
    shorts.push(await sample(1000));
    longs.push(await sample(10_000));
  }
  const [short, long] = [medians(shorts), medians(longs)];
  [short.trace, long.trace] = [await traceBytes(1000), await traceBytes(10_000)];
  const times = (key: string): string => (long[key] / short[key]).toFixed(1);
  const sizes = (key: string, unit: typeof ms): string =>
    `${unit(long[key])} / ${unit(short[key])}`;
  const row = (name: string, unit: typeof ms, key: string, [bare, node]: string[] = []): Row => ({
    measure: `10,000 steps against 1,000: ${name}`,
    result: `${times(key)} times`,
    detail:
      sizes(key, unit) +
      (bare ? `; unrecorded ${sizes(bare, unit)}; Node ${sizes(node, unit)}` : ""),
    aim: bare ? `the engine's: ${times(bare)} here, ${times(node)} in Node` : "at most 12",
  });
  return [
    row("trace", megabytes, "trace"),
    row("time", ms, "inPage", ["unrecorded", "engineAlone"]),
    row("added memory", megabytes, "addedInPage", ["addedUnrecorded", "addedBytes"]),
  ];
}

export async function responsiveness(stage: Stage): Promise<Row[]> {
  const workbench = await openPlayground(stage);
  const { page, root } = workbench;
  const longestOf = async (measure: string, act: () => Promise<void>): Promise<Row> => {
    await sleep(BETWEEN_RUNS_MS);
    const times = [];
    for (let i = 0; i < SAMPLES; i++) times.push(await longestTask(stage.browser, page, act));
    const detail = `in turn: ${times.map(ms).join(", ")}`;
    return { measure, result: ms(median(times)), detail, aim: "at most 50" };
  };

  await workbench.run(loopOf(10_000), { timeout: 60_000 });
  const { x, y, width, height } = await root.locator(".timeline-scrubber").boundingBox();
  const scrubbing = await longestOf("Longest task, scrubbing 10,000 steps", async () => {
    await page.mouse.move(x + width - 4, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 4, y + height / 2, { steps: SCRUB_MOVES });
    await page.mouse.move(x + width / 2, y + height / 2, { steps: SCRUB_MOVES / 2 });
    await page.mouse.up();
  });
  const reached = Number(await workbench.selectedStep.getAttribute("data-step"));
  if (Math.abs(reached - 5000) > 500) throw new Error(`Scrubbing ended on step ${reached}.`);

  await workbench.run(fanOutOf(1000));
  const opening = await longestOf("Longest task, opening a 1,000-task step", async () => {
    await workbench.selectStep(0);
    await workbench.selectStep(2);
    await root.locator("[data-task=work]").first().waitFor();
  });
  return [scrubbing, opening];
}
