import * as fc from "fast-check";
import { expect, test } from "vitest";
import { capture } from "../engine/capture.ts";
import { traceEvent } from "./events.ts";
import { applyPatch, diff } from "./patch.ts";
import { SnapshotLog } from "./snapshot-log.ts";

// Few keys and leaves, so that two random values often have parts in common.
const key = fc.constantFrom("a", "b", "1", "$", "$set", "__proto__", "constructor");
const { value: live } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      0,
      1,
      null,
      undefined,
      NaN,
      "",
      "x".repeat(70),
      `${"x".repeat(70)}🥟`,
      new Date(0),
    ),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.array(fc.tuple(key, tie("value")), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));
const value = live.map((item) => capture(item));

test("a patch that has been through the trace format rebuilds the value, keys in order", async () => {
  await fc.assert(
    fc.property(value, value, (from, to) => {
      const sent = JSON.stringify({ type: "commit", run: 0, state: diff(from, to) });
      const { state } = traceEvent.parse(JSON.parse(sent));
      expect(JSON.stringify(applyPatch(from, state))).toBe(JSON.stringify(to));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("a list that grows at either end costs only its new items", () => {
  expect(diff([1, 2], [1, 2, 3])).toEqual({ head: 2, insert: [3], tail: 0 });
  expect(diff([1, 2], [0, 1, 2])).toEqual({ head: 0, insert: [0], tail: 2 });
});

test("an equal value needs no patch", async () => {
  await fc.assert(
    fc.property(value, (item) => diff(item, structuredClone(item)) === null),
    { seed: 2 },
  );
});

test("a snapshot log gives each state back, in any order", () => {
  const log = new SnapshotLog();
  const states = Array.from({ length: 300 }, (_, i) => ({ seen: [...Array(i).keys()] }));
  const positions = states.map((state, i) => log.add(diff(states[i - 1] ?? {}, state)));
  for (const i of [299, 0, 64, 63, 200, 65, 128, 1])
    expect(log.at(positions[i])).toEqual(states[i]);
});
