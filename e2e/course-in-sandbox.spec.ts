// The build records the course under Node. A learner runs it in the sandbox, and must see the same.
import { globSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { readRegions } from "../src/course/regions.ts";
import { programOf } from "../src/course/shared-files.ts";
import { gradeToEnd } from "../src/runtime/grade-to-end.ts";
import { recordProgram } from "../src/runtime/node/record.ts";
import { comparable } from "../src/trace/comparable.ts";
import { expect, test } from "./fixtures.ts";
import { openRuntime } from "./support/runtime-harness.ts";
import { sampleOf } from "./support/sample.ts";

const programIn = (file) => programOf(readRegions(readFileSync(file, "utf8")).code);

test("each lesson's example gives the trace that was recorded", async ({ page }) => {
  test.slow();
  const run = await openRuntime(page);
  for (const file of globSync("content/lessons/*/*/main.ts")) {
    const program = programIn(file);
    const { events } = await recordProgram(program);
    expect.soft(comparable(await run(program)), file).toEqual(comparable(events));
  }
});

test("each exercise's solution passes its checks", async ({ page }) => {
  test.slow();
  const { start } = await openRuntime(page);
  for (const folder of sampleOf(globSync("content/**/checks.ts").map(dirname).sort(), 4)) {
    const { checks } = await import(resolve(folder, "checks.ts"));
    const solution = programIn(`${folder}/solution.ts`);
    const { verdicts } = await gradeToEnd(start.bind(null, solution), checks);
    expect.soft(new Set(verdicts.map(({ kind }) => kind)), folder).toEqual(new Set(["passed"]));
  }
});
