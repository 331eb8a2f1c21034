import { bundleEngine } from "../src/engine/bundle/bundle-engine.ts";
import { conformancePrograms } from "../src/runtime/node/conformance.ts";
import { expect, test } from "./fixtures.ts";
import { expectOutputOfPlainNode } from "./support/expect-plain-output.ts";
import { openRuntime } from "./support/runtime-harness.ts";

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
            contents: "export class Recorder { reset() {} printed() {} }",
          })),
      },
    ],
  });
  const run = await openRuntime(page, withoutRecorder);
  for (const [name, program] of conformancePrograms()) {
    const events = await run(program);
    expect(events.filter(({ type }) => type === "run")).toEqual([]);
    await expectOutputOfPlainNode(name, program, events);
  }
});
