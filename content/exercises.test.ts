import { existsSync, globSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { programOf, pythonProgramOf } from "../src/course/shared-files.ts";
import { gradeToEnd } from "../src/runtime/grade-to-end.ts";
import { startInNode } from "../src/runtime/node/node-runtime.ts";
import { startInCPython } from "../src/runtime/python/native.ts";
import { describePython } from "../src/runtime/python/tests/support.ts";
import { findings } from "../src/trace/findings/index.ts";

const exercises = globSync("content/**/checks.ts").map(dirname).sort();

async function gradeFile(folder, file) {
  const { checks } = await import(resolve(folder, "checks.ts"));
  const source = readFileSync(join(folder, file), "utf8");
  const start = (listener) =>
    file.endsWith(".py")
      ? startInCPython(pythonProgramOf(source), listener, { threads: false })
      : startInNode(programOf(source), listener);
  const { trace, verdicts } = await gradeToEnd(start, checks);
  const faults = verdicts.flatMap((verdict, i) => {
    if (verdict.kind === "passed") return [];
    const { subject, name, expected, actual } = verdict.mismatch ?? {
      actual: trace.ending,
    };
    return {
      check: checks[i].title.en,
      kind: verdict.kind,
      subject,
      name,
      expected,
      actual,
    };
  });
  return { trace, faults };
}

function testStarterAndSolution(folder, extension) {
  test("the solution passes, and raises no warning", async () => {
    const { trace, faults } = await gradeFile(folder, `solution.${extension}`);
    expect(faults).toEqual([]);
    const warnings = findings(trace).filter(
      ({ severity }) => severity === "warning",
    );
    expect(warnings.map(({ id }) => id)).toEqual([]);
  });

  test("the starter fails", async () => {
    expect(
      (await gradeFile(folder, `starter.${extension}`)).faults,
    ).not.toEqual([]);
  });
}

describePython("in Python", () => {
  const twinned = exercises.filter((folder) =>
    existsSync(join(folder, "starter.py")),
  );
  describe.concurrent.for(twinned)("%s", (folder) =>
    testStarterAndSolution(folder, "py"),
  );
});

describe.concurrent.for(exercises)("%s", (folder) => {
  testStarterAndSolution(folder, "ts");

  test("each plausible wrong answer runs, and is caught by a check", async () => {
    const wrongAnswers = globSync(join(folder, "wrong*.ts")).map((path) =>
      basename(path),
    );
    expect(wrongAnswers).not.toEqual([]);
    for (const file of wrongAnswers) {
      const { faults } = await gradeFile(folder, file);
      expect(
        faults.map(({ kind }) => kind),
        file,
      ).toContain("failed");
    }
  });
});
