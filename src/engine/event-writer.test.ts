import { expect, test } from "vitest";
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
