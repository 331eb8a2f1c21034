import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { exerciseProgress } from "../../learner/progress.ts";
import { startInNode } from "../../runtime/node/node-runtime.ts";
import { Desk } from "../stores/desk.ts";
import { lazyRuntime } from "../stores/lazy-runtime.ts";

const node = { id: "builtin", warmUp() {}, start: startInNode };
const title = { en: "", zh: "" };
const checks = [
  { title, script: [{ invoke: { n: 1 } }], expect: [{ state: { n: 2 } }] },
  { title, script: [{ invoke: { n: 5 } }], expect: [{ state: { n: 10 } }] },
  { title, script: [{ invoke: { n: -1 } }], expect: [{ outcome: "RangeError" }] },
];
const program = (body) => `
import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
export const graph = new StateGraph(new StateSchema({ n: z.number() }))
  .addNode("double", async ({ n }) => { if (n < 0) throw new RangeError("no"); ${body} })
  .addEdge(START, "double")
  .compile();`;
const RIGHT = program("return { n: n * 2 };");

let desk;
beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  });
  vi.stubGlobal("requestAnimationFrame", (callback) => setTimeout(callback, 16));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
  const exercise = { id: "test/01", checks, solution: RIGHT };
  desk = new Desk("test", {
    name: "a",
    program: { "main.ts": "" },
    recording: { events: [] },
    exercise,
  });
});
afterEach(() => {
  desk.runner.stop();
  vi.unstubAllGlobals();
});

const until = (condition) => vi.waitUntil(condition, { timeout: 50_000 });
const kinds = () => desk.checker.report.value.verdicts.map(({ kind }) => kind);
function press(code, runtime = node, fallback = undefined) {
  desk.draft.edit("main.ts", code);
  desk.run(runtime, fallback, desk.checker.begin());
  return until(() => !desk.checker.checking.value);
}

test("a right answer is solved, though a check makes its graph throw", async () => {
  await press(RIGHT);
  expect(kinds()).toEqual(["passed", "passed", "passed"]);
  expect(exerciseProgress("test/01")).toMatchObject({ solved: true, solutionSeen: false });
  expect([desk.runState.value, desk.runner.executions.value]).toEqual(["done", 0]);
  desk.cursor.select(desk.trace.value.runs[2]);
  expect(desk.failure.value).toMatchObject({ error: { name: "RangeError" }, caught: false });
});

test("a failed check opens its step, even after an edit and a Run", async () => {
  await press(program("return { n: 2 };"));
  expect(kinds()).toEqual(["passed", "failed", "passed"]);
  expect(exerciseProgress("test/01").solved).toBe(false);
  const { mismatch } = desk.checker.report.value.verdicts[1];
  expect(desk.cursor.position.value.step).toBe(mismatch.step);
  expect(desk.checker.stale.value).toBe(false);

  desk.draft.edit("main.ts", "");
  desk.run(node);
  await until(() => desk.runner.executions.value === 1);
  expect(desk.checker.stale.value).toBe(true);
  desk.checker.show(mismatch);
  expect(desk.cursor.position.value.step).toBe(mismatch.step);
});

test.for([
  ["syntax", "const = 1;", "failed"],
  ["error", `${RIGHT} throw new Error("late");`, "failed"],
  ["no-graph", RIGHT.replace("export ", ""), "done"],
])("a halt by %s is named, and nothing passes", async ([halt, code, runState]) => {
  await press(code);
  expect([desk.checker.report.value.halt, desk.runState.value]).toEqual([halt, runState]);
  expect(kinds()).toEqual(["unchecked", "unchecked", "unchecked"]);
});

test("Stop keeps the verdicts so far, and says which check it cut short", async () => {
  const pressed = press(
    program("if (n === 5) await new Promise(() => setInterval(() => {}, 1e3)); return { n: 2 };"),
  );
  await until(() => desk.trace.value.runs.length === 2);
  desk.runner.stop();
  await pressed;
  expect(desk.checker.report.value).toMatchObject({
    halt: "stopped",
    verdicts: [{ kind: "passed" }, { kind: "unchecked", cutAt: 0 }, { cutAt: undefined }],
  });
});

test("checks start over on the other runtime when the first does not load", async () => {
  const broken = lazyRuntime("webcontainer", () => Promise.resolve(undefined));
  await press(RIGHT, broken, () => lazyRuntime("builtin", () => Promise.resolve(node)));
  expect(kinds()).toEqual(["passed", "passed", "passed"]);
});
