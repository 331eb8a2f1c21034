import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CODE_CHOICE_KEY, chooseCode, chosenCode } from "../../learner/code-choice.ts";
import { recordingOf } from "../../trace/recording.ts";
import { editedProgram, showStep } from "../commands.ts";
import { scriptedBench } from "./scripted-bench.ts";

const disconnects = [];
beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  disconnects.splice(0).forEach((disconnect) => disconnect());
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const recording = recordingOf([{ type: "exit", ending: { kind: "finished" } }]);
const alone = (name) => ({ name, label: name, program: { "main.ts": name }, recording });
const twinned = (name) => ({
  ...alone(name),
  python: { program: { "main.py": name }, recording, solution: "solved in Python" },
});
const exercise = { id: "lesson/task", checks: [], solution: "solved in TypeScript" };
const examples = [twinned("main"), alone("alone"), { ...twinned("task"), exercise }];

async function visit(options = {}) {
  const page = await scriptedBench({ examples, ...options });
  disconnects.push(page.disconnect);
  return page;
}

const programOf = (bench) => bench.desk.value.draft.program.value;

test("switching keeps the tab, and a tab with no twin stays TypeScript", async () => {
  const { bench } = await visit();
  bench.open("task");
  bench.chooseLanguage("python");
  expect(programOf(bench)).toEqual({ "main.py": "task" });
  expect(bench.desk.value.checker.exercise).toEqual({ ...exercise, solution: "solved in Python" });
  expect(bench.tabs.value.map(({ example, language }) => `${example.name} ${language}`)).toEqual([
    "main python",
    "alone typescript",
    "task python",
  ]);
  showStep({ example: "main" });
  expect(programOf(bench)).toEqual({ "main.py": "main" });
});

test("each language keeps its own draft, and the next visit opens in the chosen one", async () => {
  const stored = new Map();
  const { bench } = await visit({ stored });
  bench.desk.value.draft.edit("main.ts", "mine");
  bench.chooseLanguage("python");
  expect(editedProgram("main")).toBeUndefined();
  bench.desk.value.draft.edit("main.py", "mine too");
  expect([...stored.keys()]).toEqual([
    "superstep:draft:test/main",
    "superstep:v1:code-language",
    "superstep:draft:test/main.py",
  ]);

  const later = (await visit({ stored })).bench;
  expect(editedProgram("main")).toEqual({ "main.py": "mine too" });
  later.desk.value.reset();
  later.chooseLanguage("typescript");
  expect(programOf(later)).toEqual({ "main.ts": "mine" });
});

test("a switch made elsewhere stops a program only if it goes out of sight", async () => {
  const { bench } = await visit();
  const { runner } = bench.desk.value;
  bench.run();
  await vi.runAllTimersAsync();
  expect(runner.running.value).toBe(true);
  chooseCode("python");
  expect([runner.running.value, bench.desk.value.runState.value]).toEqual([false, "recorded"]);

  bench.open("alone");
  bench.run();
  chooseCode("typescript");
  expect(bench.desk.value.runState.value).toBe("running");
});

test("a throwaway bench's choice is its own, and an unknown stored choice counts as none", async () => {
  const stored = new Map([[CODE_CHOICE_KEY, "rust"]]);
  const { bench } = await visit({ stored, throwaway: true });
  expect(bench.language.value).toBe("typescript");
  bench.chooseLanguage("python");
  bench.desk.value.draft.edit("main.py", "a demo");
  expect(programOf(bench)).toEqual({ "main.py": "a demo" });
  expect([chosenCode(), ...stored.values()]).toEqual([undefined, "rust"]);
});
