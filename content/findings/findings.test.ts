import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { programOf } from "../../src/course/shared-files.ts";
import { conformancePrograms } from "../../src/runtime/node/conformance.ts";
import { recordProgram } from "../../src/runtime/node/record.ts";
import { FINDING_IDS, findings } from "../../src/trace/findings/index.ts";
import { fold } from "../../src/trace/fold.ts";
import { TEMPLATES } from "../playground/templates.ts";

const programAt = (path) => programOf(readFileSync(path, "utf8"));
const traceOf = async (program) => fold((await recordProgram(program)).events);
const warningsIn = (trace) =>
  findings(trace)
    .filter(({ severity }) => severity === "warning")
    .map(({ id, node }) => `${id} at ${node}`);

test.concurrent.each(FINDING_IDS)(
  "%s is all that its cause gives, and its mend clears it",
  async (id) => {
    const cause = await traceOf(programAt(`content/findings/${id}/cause.ts`));
    const severity = id === "empty-list-kept" ? "note" : "warning";
    expect(
      findings(cause).map((each) => `${each.severity} ${each.id}`),
    ).toEqual([`${severity} ${id}`]);
    const mend = await traceOf(programAt(`content/findings/${id}/mend.ts`));
    expect(mend.ending).toEqual({ kind: "finished" });
    expect(warningsIn(mend)).toEqual([]);
    if (severity === "note") expect(findings(mend)).toEqual([]);
  },
);

const SOUND = [
  ...globSync("content/{lessons/*/*,playground}/main.ts").map((path) => [
    path,
    programAt(path),
  ]),
  ...conformancePrograms(),
  ...Object.entries(TEMPLATES),
];

test.concurrent.each(SOUND)("%s raises no warning", async (_, program) => {
  const trace = await traceOf(program);
  // A program that did not load would raise none either.
  expect(trace.runs.length + trace.console.length).toBeGreaterThan(0);
  expect(warningsIn(trace)).toEqual([]);
});
