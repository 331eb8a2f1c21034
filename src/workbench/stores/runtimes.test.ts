import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scriptedBench } from "./scripted-bench.ts";

const search = "?runtime=webcontainer";
const preference = (text) => new Map([["superstep:runtime", text]]);
const remembered = (version = 1) =>
  preference(JSON.stringify({ format: "superstep-runtime", version, runtime: "webcontainer" }));
const exit = (ending) => [{ type: "exit", ending }];
const idle = () => vi.runAllTimersAsync();
const WAYS_TO_CHOOSE = [
  ["the address", () => ({ search })],
  ["memory", () => ({ stored: remembered() })],
  ["default", () => ({ settings: { defaultRuntime: "webcontainer" as const } })],
] as const;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("the address outranks the remembered choice, which outranks the default", async () => {
  const chosen = async (options) =>
    (await scriptedBench(options)).bench.runtimes.choice.chosen.value;
  const stored = remembered();
  expect(await chosen({ stored, search: "?runtime=nonsense" })).toBe("webcontainer");
  expect(await chosen({ stored, search: "?runtime=builtin" })).toBe("builtin");
  expect(await chosen({ stored, settings: { defaultRuntime: "webcontainer" } })).toBe("builtin");
  for (const unreadable of [remembered(2), preference("{"), preference("null")]) {
    expect(await chosen({ stored: unreadable })).toBe("builtin");
  }
});

test.each(WAYS_TO_CHOOSE)("a site without WebContainer ignores a choice by %s", async (_, way) => {
  const options: object & { settings?: object } = way();
  const settings = { ...options.settings, webcontainer: false };
  const { bench, builtin, loads } = await scriptedBench({ ...options, settings });
  bench.chooseRuntime("webcontainer");
  bench.run();
  await idle();
  expect([loads(), builtin.started.length]).toEqual([0, 1]);
});

test.each(WAYS_TO_CHOOSE)("a linked program waits for consent despite %s", async (_, way) => {
  const { bench, builtin, container } = await scriptedBench({ ...way(), fromLink: ["a"] });
  bench.chooseRuntime("webcontainer");
  bench.desk.value.draft.edit("main.ts", "edited");
  bench.run();
  await idle();
  builtin.emit(exit({ kind: "finished" }));
  await idle();
  expect(bench.runtimes.obstacle.value).toBe("consent");
  expect(bench.desk.value.runtime.value).toBe("builtin");
  expect([container.started, container.written]).toEqual([[], []]);

  bench.desk.value.trust();
  bench.run();
  await idle();
  expect(container.started).toEqual([{ "main.ts": "edited" }]);
});

test("a container that is up for one program does not take a linked one", async () => {
  const { bench, container } = await scriptedBench({ search, fromLink: ["b"] });
  bench.open("b");
  await idle();
  bench.run();
  await idle();
  expect([container.started, container.written]).toEqual([[], [{ "main.ts": "a" }]]);
});

test("a Run whose container dies starts over on the built-in runtime, and counts once", async () => {
  const { bench, builtin, container } = await scriptedBench({ search });
  bench.run();
  await vi.advanceTimersByTimeAsync(0);
  container.emit([{ type: "output", stream: "stdout", text: "half\n" }]);
  container.report({ kind: "unavailable", cause: "died" });
  container.emit(exit({ kind: "broken", cause: "crash" }));
  await idle();
  expect([bench.executions.value, bench.desk.value.runState.value]).toEqual([0, "running"]);
  builtin.emit(exit({ kind: "finished" }));
  expect([bench.executions.value, bench.desk.value.runtime.value]).toEqual([1, "builtin"]);
  expect(bench.desk.value.trace.value.console).toEqual([]);
});

test("a program that crashes in a healthy container is not run again", async () => {
  const { bench, builtin, container } = await scriptedBench({ search });
  bench.run();
  await idle();
  container.emit(exit({ kind: "broken", cause: "crash" }));
  await idle();
  expect([bench.executions.value, builtin.started]).toEqual([1, []]);
});

test("a client that never arrives is given up, and the Run goes to the built-in runtime", async () => {
  const { bench, builtin } = await scriptedBench({ load: () => new Promise(() => {}) });
  bench.chooseRuntime("webcontainer");
  bench.run();
  await idle();
  expect(bench.runtimes.container.state.value).toMatchObject({ cause: "not-loaded" });
  expect(builtin.started).toHaveLength(1);
});
