import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { findings } from "../../../../src/trace/findings/index.ts";
import { printed, traceLesson } from "../../../trace-lesson.ts";

const recent = ({ runs }) => runs[0].steps.map((step) => step.after.recent);

test("five reports become three issues, and the first copy stays", async () => {
  const trace = await traceLesson("custom-reducers/main");
  const steps = trace.runs[0].steps.slice(1);
  expect(steps.map(({ tasks }) => tasks[0].update.issues.length)).toEqual([
    1, 2, 2,
  ]);
  expect(steps.map(({ after }) => after.issues.length)).toEqual([1, 2, 3]);
  expect(printed(trace)[0]).toBe("link, found by sensitivity");
  expect(recent(trace).at(-1)).toEqual(["copyright", "format"]);
});

test("without the test, the last copy takes the first one's place", async () => {
  const trace = await traceLesson("custom-reducers/main", {
    edits: [["if (!byCode.has(issue.code))", ""]],
  });
  expect(printed(trace)).toHaveLength(3);
  expect(printed(trace)[0]).toBe("link, found by format");
});

test("push doubles an entry, which the result hides and a finding shows", async () => {
  const trace = await traceLesson("custom-reducers/mistake");
  expect(recent(trace).slice(1)).toEqual([
    ["sensitivity", "sensitivity"],
    ["sensitivity", "copyright"],
  ]);
  expect(findings(trace)).toMatchObject([{ id: "mutating-reducer" }]);
});

test("with a fixed edge nothing is doubled", async () => {
  const trace = await traceLesson("custom-reducers/mistake", {
    edits: [
      [
        /\.addConditionalEdges\(.*?\]\)/s,
        '.addEdge("sensitivity_check", "copyright_check")',
      ],
    ],
  });
  expect(recent(trace)[1]).toEqual(["submitted", "sensitivity"]);
});

test("a pure reducer is called twice too, and does no harm", async () => {
  const trace = await traceLesson("custom-reducers/mistake", {
    edits: [
      ["current.push(...update)", "console.log(update.join())"],
      ["current.slice", "[...current, ...update].slice"],
    ],
  });
  expect(printed(trace).filter((line) => line === "sensitivity")).toHaveLength(
    2,
  );
  expect(recent(trace)[1]).toEqual(["submitted", "sensitivity"]);
  expect(findings(trace)).toEqual([]);
});

describePython("in Python", () => {
  test("+= doubles an entry too", async () => {
    const trace = await traceLesson("custom-reducers/mistake.py", {
      edits: [["current.extend(update)", "current += update"]],
    });
    expect(recent(trace)[1]).toEqual(["sensitivity", "sensitivity"]);
  });
});
