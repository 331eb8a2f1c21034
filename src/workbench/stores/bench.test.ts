import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scriptedBench } from "./scripted-bench.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a throwaway bench neither reads nor writes what an ordinary one stored", async () => {
  const stored = new Map();
  const { bench: kept } = await scriptedBench({ stored });
  kept.desk.value.draft.edit("main.ts", "mine");
  kept.chooseRuntime("webcontainer");
  const before = new Map(stored);
  expect(before.size).toBe(2);

  const { bench } = await scriptedBench({ stored, throwaway: true });
  const desk = bench.desk.value;
  expect(desk.draft.program.value).toEqual({ "main.ts": "a" });
  expect(bench.runtimes.choice.chosen.value).toBe("builtin");
  desk.draft.edit("main.ts", "a demo");
  desk.reset();
  bench.chooseRuntime("builtin");
  expect(stored).toEqual(before);
});
