import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { lazyRuntime } from "./lazy-runtime.ts";
import { Runner } from "./runner.ts";

const program = { "main.ts": "" };
const print = (text) => ({ type: "output", stream: "stdout", text: `${text}\n` });
const exit = (kind) => ({ type: "exit", ending: { kind } });
const lines = (runner) => runner.result.value?.trace.console.map(({ text }) => text);

/** A runtime whose events the test sends. */
function manualRuntime() {
  const runtime = {
    id: "builtin",
    start: vi.fn((_, listener) => {
      let busy = true;
      runtime.emit = (...events) => {
        busy = events.at(-1).type !== "exit";
        listener(events);
      };
      return { stop: () => busy && listener([exit("stopped")]) };
    }),
  };
  return runtime;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", (callback) => setTimeout(callback, 16));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a quick program is published once, the moment it ends", () => {
  const [runner, runtime] = [new Runner(), manualRuntime()];
  runner.start(runtime, program);
  runtime.emit(print("a"));
  vi.advanceTimersByTime(50);
  expect(lines(runner)).toBeUndefined();
  runtime.emit(exit("finished"));
  expect(lines(runner)).toEqual(["a"]);
  expect(runner.executions.value).toBe(1);
});

test("a slow program is published while it runs, once a frame", () => {
  const [runner, runtime] = [new Runner(), manualRuntime()];
  runner.start(runtime, program);
  vi.advanceTimersByTime(1000);
  const seen = vi.fn();
  runner.result.subscribe(seen);
  seen.mockClear();
  runtime.emit(print("a"));
  runtime.emit(print("b"));
  vi.advanceTimersByTime(100);
  expect(seen).toHaveBeenCalledTimes(1);
  expect(runner.executions.value).toBe(0);
});

test("a flood of events is published ever less often, and none is lost", () => {
  const [runner, runtime] = [new Runner(), manualRuntime()];
  const seen = vi.fn();
  runner.result.subscribe((result) => result && seen());
  runner.start(runtime, program);
  for (let i = 0; i < 1000; i++) {
    runtime.emit(print(i), print(i));
    vi.advanceTimersByTime(1);
  }
  expect(seen).toHaveBeenCalledTimes(2);
  vi.advanceTimersByTime(400);
  expect(lines(runner)).toHaveLength(2000);
});

test("starting again ends the execution under way, and both are counted", () => {
  const [runner, runtime] = [new Runner(), manualRuntime()];
  runner.start(runtime, program);
  runtime.emit(print("first"));
  runner.start(runtime, program);
  runtime.emit(print("second"), exit("finished"));
  vi.runAllTimers();
  expect(lines(runner)).toEqual(["second"]);
  expect(runner.executions.value).toBe(2);
});

test("a program stopped while the runtime loads never starts", async () => {
  const [runner, runtime] = [new Runner(), manualRuntime()];
  runner.start(
    lazyRuntime("builtin", async () => runtime),
    program,
  );
  runner.stop();
  await vi.runAllTimersAsync();
  expect(runtime.start).not.toHaveBeenCalled();
  expect(runner.result.value.trace.ending).toEqual({ kind: "stopped" });
  expect(runner.executions.value).toBe(1);
});

test("a runtime that fails to load says so, and is tried again by the next Run", async () => {
  const [runner, runtime] = [new Runner(), manualRuntime()];
  const load = vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue(runtime);
  const lazy = lazyRuntime("builtin", load);
  runner.start(lazy, program);
  await vi.runAllTimersAsync();
  expect(runner.result.value.trace.ending).toEqual({ kind: "broken", cause: "load" });
  runner.start(lazy, program);
  await vi.runAllTimersAsync();
  expect(runtime.start).toHaveBeenCalledTimes(1);
});
