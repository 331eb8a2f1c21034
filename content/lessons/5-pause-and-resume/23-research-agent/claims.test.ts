import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readRegions } from "../../../../src/course/regions.ts";
import { programOf } from "../../../../src/course/shared-files.ts";
import { findings } from "../../../../src/trace/findings/index.ts";
import {
  finalState,
  outcomeOf,
  pathOf,
  traceLesson,
} from "../../../trace-lesson.ts";

const ROUND = "search > write_draft > check";
const THREE_ROUNDS = `${ROUND} > ${ROUND} > ${ROUND} > review`;

test("three rounds hold 3, 6 and 9 notes, and then review pauses", async () => {
  const [run] = (await traceLesson("research-agent/main")).runs;
  expect(pathOf(run)).toBe(THREE_ROUNDS);
  expect(outcomeOf(run)).toBe("paused");
  const checked = run.steps.filter(({ nodes }) => nodes.includes("check"));
  expect(checked.map(({ after }) => after.notes.length)).toEqual([3, 6, 9]);
  expect(finalState(run).final_report).toBeUndefined();
});

test("an approval publishes the draft that was shown", async () => {
  const [asked, answered] = (await traceLesson("research-agent/main")).runs;
  expect(pathOf(answered)).toBe("review > finalize");
  expect(finalState(answered).final_report).toBe(finalState(asked).draft);
});

test("a fruitless topic is reviewed, and its rejection publishes nothing", async () => {
  const [, , asked, answered] = (await traceLesson("research-agent/main")).runs;
  expect(pathOf(asked)).toBe(THREE_ROUNDS);
  expect(finalState(asked)).toMatchObject({ notes: [], feedback: "cost" });
  expect(pathOf(answered)).toBe("review");
  expect(outcomeOf(answered)).toBe("finished");
  expect(finalState(answered).final_report).toBeUndefined();
});

test("a node may not be named like the draft key", async () => {
  const { ending } = await traceLesson("research-agent/main", {
    edits: [[/"write_draft"/g, '"draft"']],
  });
  expect(ending.error.message).toContain(
    "draft is already being used as a state attribute",
  );
});

test("a limit on notes changes nothing for one topic, and never stops another", async () => {
  const { runs } = await traceLesson("research-agent/main", {
    edits: [["state.retry_count >= MAX_ROUNDS", "state.notes.length > 20"]],
  });
  expect(pathOf(runs[0])).toBe(THREE_ROUNDS);
  expect(outcomeOf(runs[2])).toBe("GraphRecursionError");
});

test("asking for a search that was already made repeats its notes", async () => {
  const { runs } = await traceLesson("research-agent/main", {
    edits: [['["approve"]', '["more: cost"]']],
  });
  const { notes } = finalState(runs[1]);
  expect([notes.length, new Set(notes).size]).toEqual([12, 9]);
});

test("a fixed edge publishes a rejection, with no error or warning", async () => {
  const trace = await traceLesson("research-agent/mistake");
  expect(outcomeOf(trace.runs[1])).toBe("finished");
  expect(finalState(trace.runs[1])).toEqual({
    draft: "To revise: reject",
    final_report: "To revise: reject",
  });
  expect(findings(trace).map(({ severity }) => severity)).not.toContain(
    "warning",
  );
});

test.for(["ts", "py"])(
  "in .%s, each stage starts from the last one's solution, and the example is the end",
  (extension) => {
    const read = (path) => {
      const { code } = readRegions(
        readFileSync(`${path}.${extension}`, "utf8"),
      );
      const lines = programOf(code)["main.ts"].split("\n");
      return lines.filter((line) => line.trim() && !/(\/\/|#) TODO/.test(line));
    };
    const stages = globSync(`${import.meta.dirname}/exercises/*`).sort();
    const starters = stages.slice(1).map((stage) => `${stage}/starter`);
    expect([...starters, `${import.meta.dirname}/main`].map(read)).toEqual(
      stages.map((stage) => read(`${stage}/solution`)),
    );
  },
);
