import { globSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readRegions } from "../src/course/regions.ts";
import { programOf } from "../src/course/shared-files.ts";
import { readTrace } from "../src/course/twins/committed-trace.ts";
import { differencesBetween } from "../src/course/twins/differences-between.ts";
import { pythonPrograms } from "../src/course/twins/python-programs.ts";
import { runPython } from "../src/course/twins/run-python.ts";
import { twinOf } from "../src/course/twins/twin.ts";
import { recordProgram } from "../src/runtime/node/record.ts";
import { describePython } from "../src/runtime/python/tests/support.ts";
import { comparable } from "../src/trace/comparable.ts";
import { fold } from "../src/trace/fold.ts";

const PROGRAMS = pythonPrograms();

test("every program of a lesson, a myth, a bug or a coding task has a twin", () => {
  const originals = globSync(
    [
      "content/{lessons/*,myths}/*/*.ts",
      "content/{lessons/*/*/exercises,interview}/*/{starter,solution}.ts",
    ],
    { exclude: ["**/*.test.ts"] },
  );
  expect(PROGRAMS.map(([file]) => file)).toEqual(
    originals.map((file) => file.replace(/\.ts$/, ".py")).sort(),
  );
});

describe("a twin differs from TypeScript only as declared", () => {
  test.concurrent.each(PROGRAMS)("%s", async (file) => {
    const original = file.replace(/\.py$/, ".ts");
    const { code } = readRegions(readFileSync(original, "utf8"));
    const { events } = await recordProgram(programOf(code));
    const { trace, difference } = twinOf(original);
    const found = differencesBetween(fold(events), trace);
    expect(
      Object.keys(found),
      `[TypeScript, Python]: ${JSON.stringify(found, null, 2)}`,
    ).toEqual(difference?.in.toSorted() ?? []);
  });
});

describePython("a committed trace is what CPython gives", () => {
  test.each(PROGRAMS)("%s", async (file, program) => {
    const committed = readTrace(file, program);
    expect(committed, "run `npm run record`").toBeDefined();
    expect(comparable(committed.events)).toEqual(
      comparable(await runPython(program)),
    );
  });
});
