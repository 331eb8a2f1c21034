import { createHash } from "node:crypto";
import { resolve } from "node:path";
import * as fc from "fast-check";
import JSON5 from "json5";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import { recordProgram } from "../../runtime/node/record.ts";
import { refusalOf } from "../../runtime/program-limits.ts";
import { fold } from "../../trace/fold.ts";
import { LARGEST_SEED, LEVELS } from "./address.ts";
import { DRILL_TOPICS } from "./draw-plan.ts";
import { drillAt, inTurn } from "./drill.ts";
import { questionsOf } from "./questions.ts";

const DRILLS_PER_PROCESS = 25;
const seeds = fc.integer({ min: 0, max: LARGEST_SEED });
const addresses = fc.record({ level: fc.constantFrom(...LEVELS), seed: seeds });
const scriptsOf = (drill) => [drill.code, ...drill.variants.map(({ code }) => code)];

/** Runs the drills and all their variants in one process. */
async function runAll(drills) {
  const trace = fold((await recordProgram(inTurn(drills.flatMap(scriptsOf)))).events);
  expect(trace.ending).toEqual({ kind: "finished" });
  const runs = [...trace.runs];
  // Each script logs once, and a long list takes several lines.
  const logs = trace.console
    .map(({ text }) => text)
    .join("\n")
    .split(/\n(?![\s\]])/);
  expect([runs.length, logs.length]).toEqual(Array(2).fill(drills.flatMap(scriptsOf).length));
  return drills.map((drill) => {
    const count = scriptsOf(drill).length;
    const [[run, ...variantRuns], [log]] = [runs.splice(0, count), logs.splice(0, count)];
    return { drill, run, log, questions: questionsOf(drill, run, variantRuns) };
  });
}

const sample = [];

beforeAll(async () => {
  for (const level of LEVELS) {
    const drawn = await fc.sample(fc.noBias(seeds), {
      seed: level,
      numRuns: 2 * DRILLS_PER_PROCESS,
    });
    const drills = drawn.map((seed) => drillAt({ level, seed }));
    while (drills.length > 0) sample.push(...(await runAll(drills.splice(0, DRILLS_PER_PROCESS))));
  }
}, 240_000);

test("each drill compiles and ends, and fails only in the two ways that it teaches", () => {
  const endings = sample.map(({ run }) => run.outcome.error?.name ?? run.outcome.kind);
  expect(new Set(endings)).toEqual(
    new Set(["finished", "GraphRecursionError", "InvalidUpdateError"]),
  );
  for (const { drill, run } of sample) {
    expect(run.steps.length, drill.name).toBeLessThanOrEqual(12);
    if (run.outcome.error?.name === "GraphRecursionError") {
      expect(drill.code, drill.name).toContain("recursionLimit");
    }
  }
  expect(new Set(sample.map(({ drill }) => drill.topic))).toEqual(new Set(DRILL_TOPICS));
});

test("exactly one option agrees with what the program did, and it is the one marked right", () => {
  for (const { drill, run, log, questions } of sample) {
    const ran = run.steps.slice(1).map(({ tasks }) => tasks.map(({ node }) => node).sort());
    const agrees = {
      path: (path) => JSON.stringify(path) === JSON.stringify(ran),
      result: ({ printed, thrown }) =>
        thrown || log.endsWith("Error")
          ? thrown === log
          : JSON.stringify(JSON5.parse(printed)) === JSON.stringify(JSON5.parse(log)),
    };
    for (const [ask, options] of Object.entries(questions)) {
      const where = `${drill.name} ${ask}`;
      const right = options.filter(({ mistake }) => !mistake);
      expect(right, where).toHaveLength(1);
      expect(
        options.filter(({ answer }) => agrees[ask](answer)),
        where,
      ).toEqual(right);
      expect(new Set(options.map(({ answer }) => JSON.stringify(answer))).size, where).toBe(
        options.length,
      );
      expect(options.length, where).toBeGreaterThanOrEqual(3);
    }
  }
});

test("the right option is not always in one place", () => {
  const places = sample.map(({ questions }) => questions.path.findIndex(({ mistake }) => !mistake));
  for (const place of [0, 1, 2, 3]) {
    expect(places.filter((each) => each === place).length).toBeGreaterThan(sample.length / 8);
  }
});

test("any drill is short, and its variants fit in one program", async () => {
  await fc.assert(
    fc.property(addresses, (address) => {
      const drill = drillAt(address);
      const lines = drill.code.split("\n");
      expect(lines.length).toBeLessThanOrEqual(50);
      expect(lines.filter((line) => line.length > 90)).toEqual([]);
      expect(refusalOf(inTurn(drill.variants.map(({ code }) => code)))).toBeUndefined();
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("drills pass the type checker", () => {
  const some = sample.filter((_, index) => index % 6 === 0);
  const files = new Map(some.map(({ drill }) => [resolve(`${drill.name}.ts`), drill.code]));
  const options = {
    strict: true,
    skipLibCheck: true,
    noUnusedLocals: true,
    module: ts.ModuleKind.NodeNext,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => files.get(resolve(file)) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...files.keys()], options, host);
  const faults = [...files.keys()].flatMap((file) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
  );
  expect(ts.formatDiagnostics(faults, host)).toBe("");
}, 240_000);

// A failure here means that shared links would change: see GENERATOR_VERSION.
test("a link keeps its drill", async () => {
  const pinned = await runAll(LEVELS.map((level) => drillAt({ level, seed: 7 })));
  const texts = pinned.map(({ drill, questions: { path, result } }) =>
    [drill.code, ...[...path, ...result].map((option) => JSON.stringify(option))].join("\n"),
  );
  const digest = createHash("sha256");
  for (let seed = 0; seed < 200; seed++) {
    for (const level of LEVELS) digest.update(drillAt({ level, seed }).code);
  }
  await expect(
    `${texts.join("\n\n")}\n\nSeeds 0 to 199: ${digest.digest("hex")}\n`,
  ).toMatchFileSnapshot("version-1.snap");
});
