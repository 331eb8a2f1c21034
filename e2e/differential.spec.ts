import * as fc from "fast-check";
import { fold } from "../src/trace/fold.ts";
import { expect, test } from "./fixtures.ts";
import { featuresMissingFrom } from "./generated/graph-features.ts";
import { graphProgram, saidBy } from "./generated/graph-program.ts";
import { graphShapes } from "./generated/graph-shapes.ts";
import { graphSource } from "./generated/graph-source.ts";
import { expectSnapshotsAsSaid } from "./generated/snapshots.ts";
import { runInPlainNode } from "./support/plain-node.ts";
import { propertyRuns } from "./support/property-runs.ts";
import { openRuntime } from "./support/runtime-harness.ts";
import { openUnrecorded } from "./support/unrecorded.ts";

/** As many as stay well inside a program's limits on a busy machine. */
const GRAPHS_PER_PROGRAM = 10;

const outputOf = (events) =>
  events.map((event) => (event.type === "output" ? event.text : "")).join("");

test("generated graphs print what plain Node prints, recorded or not, and their snapshots are the engine's", async ({
  page,
  context,
}) => {
  const parameters = propertyRuns(20);
  test.setTimeout(test.info().timeout * Math.ceil(parameters.numRuns / GRAPHS_PER_PROGRAM));
  const waiting = (await fc.sample(graphShapes, parameters)).map((shape, i) => [`t${i}`, shape]);
  const recorded = await openRuntime(page);
  const unrecorded = await openUnrecorded(await context.newPage());
  const missing = [];

  while (waiting.length > 0) {
    const shapes = new Map(waiting.splice(0, GRAPHS_PER_PROGRAM));
    const program = graphProgram(shapes);
    const [plain, on] = await Promise.all([runInPlainNode(program), recorded(program)]);
    const off = await unrecorded(program);
    expect(plain).toMatchObject({ failed: false, stderr: "" });
    for (const events of [on, off]) expect(events.at(-1).ending).toEqual({ kind: "finished" });
    expect(fold(off).runs).toEqual([]);
    const { runs } = fold(on);
    const outputs = { on: outputOf(on), off: outputOf(off) };

    for (const [thread, shape] of shapes) {
      const about = (what) =>
        `${what}: graph ${thread} of seed ${parameters.seed}\n${graphSource(shape)}`;
      const said = saidBy(thread, plain.stdout);
      expect(saidBy(thread, outputs.off), about("unrecorded output")).toEqual(said);
      expect(saidBy(thread, outputs.on), about("recorded output")).toEqual(said);
      const own = runs.filter((run) => (run.thread ?? run.input.log[0]) === thread);
      expectSnapshotsAsSaid(own, said, about("snapshots"));
    }
    missing.push(featuresMissingFrom(runs));
  }
  expect(missing.reduce((all, some) => all.filter((feature) => some.includes(feature)))).toEqual(
    [],
  );
});
