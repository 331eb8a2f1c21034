/** `npm run bench [names]`. Times depend on the machine, so each is given against a baseline from this run. */
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { serve } from "../../src/cli/serve.ts";
import { launchOptions } from "../support/launch-options.ts";
import { growth, recordingCost, responsiveness } from "./long-runs.ts";
import { firstSnapshot, lighthouseScores, scriptSizes } from "./page-load.ts";
import { manyRuns, oneRun, pythonRun, runsInARow } from "./short-runs.ts";
import type { Row } from "./stage.ts";

const BENCHMARKS = {
  run: oneRun,
  burst: runsInARow,
  python: pythonRun,
  cold: firstSnapshot,
  recording: recordingCost,
  growth,
  scrubbing: responsiveness,
  sizes: scriptSizes,
  lighthouse: lighthouseScores,
  memory: manyRuns,
};

const [known, asked] = [Object.keys(BENCHMARKS), process.argv.slice(2)];
const unknown = asked.find((name) => !known.includes(name));
if (unknown) throw new Error(`No benchmark is named ${unknown}. There are: ${known.join(", ")}.`);

const server = await serve({ folder: "dist", port: 0 });
const rows: Row[] = [];
try {
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
  for (const name of asked.length > 0 ? asked : known) {
    const browser = await chromium.launch(launchOptions);
    console.log(`Measuring "${name}" in Chromium ${browser.version()}.`);
    const measuring = BENCHMARKS[name]({ url: server.url, browser });
    rows.push(...(await measuring.finally(() => browser.close())));
  }
} finally {
  console.table(rows);
  await server.close();
}
