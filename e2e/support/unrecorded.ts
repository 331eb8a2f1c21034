import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { bundleEngine } from "../../src/engine/bundle/bundle-engine.ts";
import { generate } from "../../src/engine/generate.ts";
import { engineDigest } from "../../src/engine/source-digest.ts";
import { openRuntime } from "./runtime-harness.ts";

const FILE = "unrecorded-engine.js";

const noRecorder = {
  name: "no-recorder",
  setup: (bundler) =>
    bundler.onLoad({ filter: /recorder[\\/]index\.ts$/ }, () => ({
      contents: "export class Recorder { reset() {} printed() {} }",
    })),
};

/** The sandbox's engine, bundled without the recorder. */
export async function unrecordedEngine(): Promise<string> {
  await generate(FILE, engineDigest(), () =>
    bundleEngine("src/engine/sandbox/worker.ts", { plugins: [noRecorder] }),
  );
  return readFileSync(`.generated/${FILE}`, "utf8");
}

export async function openUnrecorded(page: Page) {
  return openRuntime(page, await unrecordedEngine());
}
