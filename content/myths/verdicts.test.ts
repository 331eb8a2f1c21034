import { globSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { programOf } from "../../src/course/shared-files.ts";
import { twinOf } from "../../src/course/twins/twin.ts";
import { recordProgram } from "../../src/runtime/node/record.ts";
import { fold } from "../../src/trace/fold.ts";
import { parallelTrials } from "./parallel-trials.ts";
import { routingTrials } from "./routing-trials.ts";
import { stateTrials } from "./state-trials.ts";
import { threadTrials } from "./thread-trials.ts";

const TRIALS = Object.entries({
  ...stateTrials,
  ...routingTrials,
  ...parallelTrials,
  ...threadTrials,
});

const read = (id: string, file: string) =>
  readFileSync(`content/myths/${id}/${file}`, "utf8");

test("every myth has a trial, and every trial a myth", () => {
  const files = globSync("*/*", { cwd: "content/myths" });
  const folders = new Set(files.map((file) => file.split(/[/\\]/)[0]));
  expect(TRIALS.map(([id]) => id).sort()).toEqual([...folders].sort());
});

function expectVerdict(id, cases) {
  expect(cases).not.toEqual([]);
  expect(cases.map(({ observed }) => observed)).toEqual(
    cases.map(({ believed, instead }) => instead ?? believed),
  );

  const holds = cases.map(({ observed, believed }) =>
    isDeepStrictEqual(observed, believed),
  );
  const verdict = holds.every(Boolean)
    ? "true"
    : holds.some(Boolean)
      ? "partly"
      : "false";
  expect(/^verdict: "?(\w+)/m.exec(read(id, "en.mdx"))?.[1]).toBe(verdict);
}

test.concurrent.each(TRIALS)(
  "the JavaScript engine gives %s its verdict",
  async (id, trial) => {
    const { events } = await recordProgram(programOf(read(id, "main.ts")));
    expectVerdict(
      id,
      trial(fold(events), (typescript) => typescript),
    );
  },
);

test.each(TRIALS)("the Python engine gives %s its verdict", (id, trial) => {
  const twin = twinOf(`content/myths/${id}/main.ts`);
  expect(twin, "every myth needs a main.py").toBeDefined();
  expectVerdict(
    id,
    trial(twin.trace, (_, python) => python),
  );
});
