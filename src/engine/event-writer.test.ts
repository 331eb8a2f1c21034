import { afterEach, expect, test, vi } from "vitest";
import { fold } from "../trace/fold.ts";
import { EventWriter } from "./event-writer.ts";

const lines = (count) => Array.from({ length: count }, (_, i) => `${i + 1}\n`);
const EXIT = { type: "exit", ending: { kind: "finished" } };

test.each([
  [5_000, 0],
  [5_001, 1],
])("of %i console lines %i are dropped, printed singly or at once", (count, dropped) => {
  for (const pieces of [lines(count), [lines(count).join("")]]) {
    const batches = [];
    const writer = new EventWriter(
      (batch) => batches.push(JSON.parse(batch)),
      () => {},
    );
    for (const piece of pieces) writer.print("stdout", piece);
    writer.emit(EXIT);
    const trace = fold(batches.flat());
    expect([trace.console.length, trace.console.at(-1).text]).toEqual([5_000, "5000"]);
    expect(trace).toMatchObject({ droppedLines: dropped, ending: EXIT.ending });
  }
});

test("the page keeps the console's limit when a program goes round the writer", () => {
  const events = lines(5_001).map((text) => ({ type: "output", stream: "stdout", text }));
  expect(fold(events).console.at(-1).text).toBe("5000");
});

afterEach(() => vi.useRealTimers());

test("each step is sent as it starts, but for quick ones after the first 300, and none is lost", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const sizes = [];
  const writer = new EventWriter(
    (batch) => sizes.push(JSON.parse(batch).length),
    () => {},
  );
  const steps = (count, ms) => {
    for (let i = 0; i < count; i++) {
      vi.advanceTimersByTime(ms);
      writer.emit({ type: "step", run: 0, number: i, state: null, tasks: [] });
    }
    return sizes.splice(0);
  };
  expect(steps(300, 1)).toEqual(Array(300).fill(1));
  expect(steps(40, 1)).toEqual([17, 17]);
  expect(steps(3, 16)).toEqual([7, 1, 1]);
  steps(2000, 1);
  expect(steps(303, 1)).toEqual([101, 101, 101]);
});
