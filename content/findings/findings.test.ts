import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { programOf } from "../../src/course/shared-files.ts";
import { recordProgram } from "../../src/runtime/node/record.ts";
import { FINDING_IDS, findings } from "../../src/trace/findings/index.ts";
import { fold } from "../../src/trace/fold.ts";

async function traceOf(path: string) {
  const folder = path.replace(/main\.ts$/, "");
  const program = path.includes("/several-files/")
    ? Object.fromEntries(
        globSync("**/*.ts", { cwd: folder }).map((name) => [
          name,
          readFileSync(folder + name, "utf8"),
        ]),
      )
    : programOf(readFileSync(path, "utf8"));
  return fold((await recordProgram(program)).events);
}

async function warningsIn(path: string) {
  return findings(await traceOf(path))
    .filter(({ severity }) => severity === "warning")
    .map(({ id, node }) => `${id} at ${node}`);
}

test.concurrent.each(FINDING_IDS)(
  "%s is all that its cause gives, and its mend clears it",
  async (id) => {
    const cause = await traceOf(`content/findings/${id}/cause.ts`);
    const severity = id === "empty-list-kept" ? "note" : "warning";
    expect(
      findings(cause).map((each) => `${each.severity} ${each.id}`),
    ).toEqual([`${severity} ${id}`]);
    const mend = `content/findings/${id}/mend.ts`;
    expect((await traceOf(mend)).ending).toEqual({ kind: "finished" });
    expect(await warningsIn(mend)).toEqual([]);
    if (severity === "note") expect(findings(await traceOf(mend))).toEqual([]);
  },
);

const SOUND = globSync([
  "content/lessons/*/*/main.ts",
  "content/conformance/{*,*/main}.ts",
  "content/playground/**/*.ts",
]).filter((path) => !path.endsWith(".test.ts"));

test.concurrent.each(SOUND)("%s raises no warning", async (path) => {
  expect(await warningsIn(path)).toEqual([]);
});
