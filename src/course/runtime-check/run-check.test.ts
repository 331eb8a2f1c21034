import { afterEach, expect, test, vi } from "vitest";
import { comparable } from "../../trace/comparable.ts";
import { firstDifference } from "./first-difference.ts";
import { DEADLINE_MS, runCheck } from "./run-check.ts";

const printed = (text) => ({ type: "output", stream: "stdout", text });
const exit = (ending) => ({ type: "exit", ending });
const FINE = [printed("a\n"), exit({ kind: "finished" })];
const CRASH = { kind: "broken", cause: "crash" };

/** A runtime that answers each start with the next list of events. */
function scripted(...answers) {
  return {
    start(_program, listener) {
      const events = answers.shift();
      queueMicrotask(() => listener(events));
      let busy = events.every(({ type }) => type !== "exit");
      const stop = () => {
        if (!busy) return;
        busy = false;
        listener([exit({ kind: "stopped" })]);
      };
      return { ready: false, stop };
    },
  };
}

async function resultOf(kind, ...answers) {
  vi.useFakeTimers();
  const result = runCheck(scripted(...answers), { kind, program: {}, expected: comparable(FINE) });
  await vi.advanceTimersByTimeAsync(DEADLINE_MS);
  return result;
}

afterEach(() => void vi.useRealTimers());

test("a check passes on Node's trace, and fails on any other", async () => {
  expect(await resultOf("program", FINE)).toEqual({ kind: "passed" });
  expect(await resultOf("program", [printed("b\n"), FINE[1]])).toEqual({
    kind: "differs",
    difference: { line: 2, expected: '{"stdout":"a\\n"}', actual: '{"stdout":"b\\n"}' },
  });
  expect(await resultOf("program", [exit(CRASH)])).toEqual({ kind: "cut-short", ending: CRASH });
  expect(await resultOf("program", [])).toEqual({ kind: "no-answer" });
});

test("Stop passes only if the loop ran until stopped and the next program runs", async () => {
  const looping = [printed("Looping.\n")];
  expect(await resultOf("stop", looping, FINE)).toEqual({ kind: "passed" });
  expect(await resultOf("stop", looping, [])).toEqual({ kind: "no-answer" });
  expect(await resultOf("stop", [], FINE)).toEqual({ kind: "no-answer" });
  expect(await resultOf("stop", FINE, FINE)).toMatchObject({ kind: "cut-short" });
});

test("a difference shows the place where long lines part, and a trace that ends early", () => {
  const line = (middle) => "😀".repeat(500) + middle + "z".repeat(500);
  const { expected, actual } = firstDifference([line("对")], [line("错")]);
  expect(expected).toMatch(/^…😀{80}对z{79}…$/u);
  expect(actual).toMatch(/^…😀{80}错z{79}…$/u);
  expect(firstDifference(["a", "b"], ["a"])).toEqual({ line: 2, expected: "b" });
  expect(firstDifference(["a"], ["a", "b"])).toEqual({ line: 2, actual: "b" });
});
