import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scriptedBench } from "./scripted-bench.ts";

const idle = () => vi.runAllTimersAsync();
const files = (files) => ({ kind: "files", files }) as const;

async function synced() {
  const { bench, container } = await scriptedBench({ search: "?runtime=webcontainer" });
  return { bench, container, draft: bench.desk.value.draft, note: bench.runtimes.folder.note };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("a burst of typing is one write", async () => {
  const { container, draft } = await synced();
  for (const text of ["ab", "abc"]) draft.edit("main.ts", text);
  await idle();
  expect(container.written).toEqual([{ "main.ts": "a" }, { "main.ts": "abc" }]);
});

test("the terminal's changes reach the draft, and one Undo takes them out of both", async () => {
  const { container, draft } = await synced();
  container.change(files({ "main.ts": "new", "x.ts": "x", "y.ts": "" }));
  container.change(files({ "x.ts": null }));
  expect(draft.program.value).toEqual({ "main.ts": "new", "y.ts": "" });
  draft.undo();
  await idle();
  expect(container.written.at(-1)).toEqual({ "main.ts": "a" });
});

test("typing wins over the terminal in the same file, and the other version is on offer", async () => {
  const { container, draft } = await synced();
  draft.edit("main.ts", "typed");
  container.unreported = files({ "main.ts": "shell", "x.ts": "x" });
  await idle();
  expect(container.written.at(-1)).toEqual({ "main.ts": "typed", "x.ts": "x" });
  draft.settleConflicts("terminal");
  expect(draft.program.value["main.ts"]).toBe("shell");
  draft.undo();
  expect(draft.program.value["main.ts"]).toBe("typed");
});

test("a change made just before a tab switch goes to the draft that it was made in", async () => {
  const { bench, container, draft } = await synced();
  container.unreported = files({ "late.ts": "" });
  bench.open("b");
  await idle();
  expect(draft.program.value).toEqual({ "main.ts": "a", "late.ts": "" });
  expect(bench.desk.value.draft.edited.value).toBe(false);
  expect(container.written.at(-1)).toEqual({ "main.ts": "b" });
});

test("a running program keeps its folder until it ends", async () => {
  const { bench, container } = await synced();
  bench.run();
  bench.open("b");
  await idle();
  expect(container.written.at(-1)).toEqual({ "main.ts": "a" });
  bench.stop();
  await idle();
  expect(container.written.at(-1)).toEqual({ "main.ts": "b" });
});

test("main.ts is put back, and a folder that is too large is said", async () => {
  const { container, draft, note } = await synced();
  container.change(files({ "main.ts": null }));
  await idle();
  expect([draft.edited.value, note.value]).toEqual([false, "entry-kept"]);
  expect(container.written).toEqual([{ "main.ts": "a" }, { "main.ts": "a" }]);
  container.change({ kind: "too-large" });
  expect(note.value).toBe("too-large");
});
