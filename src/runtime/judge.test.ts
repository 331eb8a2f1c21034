import { beforeAll, expect, test } from "vitest";
import { having, UNSET } from "../trace/checks/index.ts";
import { judge } from "../trace/checks/judge.ts";
import { fold } from "../trace/fold.ts";
import { recordProgram } from "./node/record.ts";
import { SAMPLE_PROGRAM } from "./sample-program.ts";

let finished, paused, resumed, failed;
beforeAll(async () => {
  [finished, paused, resumed, failed] = fold((await recordProgram(SAMPLE_PROGRAM)).events).runs;
});

const verdict = (expected, runs = [finished], script = undefined) =>
  judge({ title: { en: "", zh: "" }, script, expect: expected }, runs, ["hello"]);

// What holds, what does not, and the subject and step that the mismatch then names.
test.for([
  [{ path: "count>count > jump > inner > work,work" }, { path: "count > jump" }, "path", 2],
  [{ outcome: "finished" }, { outcome: "paused" }, "outcome", 5],
  [{ state: { n: 2, note: UNSET } }, { state: { n: 3 } }, "state", 5],
  [{ node: "count", state: { n: 1 } }, { node: "count", visit: 2, state: { n: 1 } }, "state", 2],
  [{ node: "count", update: { n: 1 } }, { node: "count", update: {} }, "update", 1],
  [{ node: "work", input: [{ n: 2 }, { n: 0 }] }, { node: "work", input: { n: 2 } }, "input", 5],
  [
    { node: "count", via: "router", to: ["count"] },
    { node: "count", via: "goto", to: ["count"] },
    "goto",
    1,
  ],
  [
    { node: "jump", via: "goto", to: ["inner"] },
    { node: "jump", via: "router", to: ["inner"] },
    "router",
    3,
  ],
  [
    { node: "inner", via: "send", to: ["work", "work"] },
    { node: "inner", via: "send", to: [] },
    "send",
    4,
  ],
  [{ node: "jump", retries: 1 }, { node: "jump", retries: 0 }, "retries", 3],
  [{ node: "inner", subgraphs: ["deep"] }, { node: "inner", subgraphs: [] }, "subgraphs", 4],
  [{ visits: { work: 2, nobody: 0 } }, { visits: { count: 1 } }, "visits", 2],
  [
    { node: "count", visit: 2, update: { n: 2 } },
    { node: "count", visit: 3, update: {} },
    "reached",
    5,
  ],
  [{ result: having({ n: 2 }) }, { result: {} }, "result", 5],
  [{ interrupts: [] }, { interrupts: ["sure?"] }, "interrupts", 5],
  [{ custom: [0, 1] }, { custom: [] }, "custom", 5],
  [{ call: { thread: "a", input: { n: 0 } } }, { call: { resumed: true } }, "call", 0],
  [
    { edge: { from: "count", to: "jump" } },
    { edge: { from: "count", to: "jump", kind: "fixed" } },
    "edge",
    5,
  ],
  [{ runs: 1 }, { run: 2, outcome: "finished" }, "runs", undefined],
  [{ printed: ["hello"] }, { printed: [] }, "printed", undefined],
])("%j holds, and %j does not", ([right, wrong, subject, step]) => {
  expect(verdict([right])?.subject).toBeUndefined();
  const mismatch = verdict([right, wrong]);
  expect([mismatch?.subject, mismatch?.step?.index]).toEqual([subject, step]);
});

test("an error that no one expected is told before the wrong values that follow", () => {
  expect(verdict([{ state: { n: 0 } }], [failed])?.actual).toBe("RangeError");
  expect(verdict([{ outcome: "RangeError" }], [failed])).toBeUndefined();
});

test("a pause is fine before a later run, but must be expected of the last", () => {
  const expected = [{ run: 1, interrupts: ["sure?"] }, { state: { note: "yes" } }];
  expect(verdict(expected, [paused, resumed])?.subject).toBeUndefined();
  expect(verdict([], [paused])?.actual).toBe("paused");
});

test("a script that finds nothing to resume says that the run should have paused", () => {
  const mismatch = verdict([], [finished], [{ invoke: {} }, { resume: ["yes"] }]);
  expect([mismatch?.expected, mismatch?.actual]).toEqual(["paused", "finished"]);
});
