import { bundleEngine } from "../src/engine/bundle/bundle-engine.ts";
import { conformancePrograms } from "../src/runtime/node/conformance.ts";
import { recordProgram } from "../src/runtime/node/record.ts";
import { comparable } from "../src/trace/comparable.ts";
import type { TraceEvent } from "../src/trace/events.ts";
import { expect, test } from "./fixtures.ts";
import { runInPlainNode } from "./support/plain-node.ts";
import { openRuntime } from "./support/runtime-harness.ts";

const programs = [...conformancePrograms()];
const plainRuns = new Map();

async function expectOutputOfPlainNode(name: string, events: readonly TraceEvent[]) {
  if (!plainRuns.has(name)) plainRuns.set(name, await runInPlainNode(new Map(programs).get(name)));
  const plain = plainRuns.get(name);
  const printed = (stream: string) =>
    events.map((event) => (event.stream === stream ? event.text : "")).join("");
  const { ending } = events.at(-1);

  expect(plain.stdout, name).not.toBe("");
  expect(printed("stdout"), name).toBe(plain.stdout);
  expect(ending.kind, name).toBe(plain.failed ? "failed" : "finished");
  if (plain.failed) expect(plain.stderr).toContain(`${ending.error.name}: ${ending.error.message}`);
  else expect(printed("stderr"), name).toBe(plain.stderr);
}

test.describe.configure({ mode: "default" });

for (const [name, program] of programs) {
  test(`${name} prints what plain Node prints, and gives Node's trace`, async ({ page }) => {
    const run = await openRuntime(page);
    const [inBrowser, inNode] = [await run(program), (await recordProgram(program)).events];

    await expectOutputOfPlainNode(name, inBrowser);
    await expectOutputOfPlainNode(name, inNode);
    expect(comparable(inBrowser)).toEqual(comparable(inNode));
  });
}

test("with the recorder left out, each program still prints what plain Node prints", async ({
  page,
}) => {
  test.slow();
  const withoutRecorder = await bundleEngine("src/engine/sandbox/worker.ts", {
    plugins: [
      {
        name: "no-recorder",
        setup: (bundler) =>
          bundler.onLoad({ filter: /recorder[\\/]index\.ts$/ }, () => ({
            contents: "export class Recorder { reset() {} }",
          })),
      },
    ],
  });
  const run = await openRuntime(page, withoutRecorder);
  for (const [name, program] of programs) {
    const events = await run(program);
    expect(events.filter(({ type }) => type === "run")).toEqual([]);
    await expectOutputOfPlainNode(name, events);
  }
});
