import { expect, test } from "vitest";
import { endlessRunSentences } from "./endless-run.ts";

function cutShort(turns, ending = { kind: "limit", limit: "runningMs" }) {
  const nodes = ["plan", ...Array.from({ length: turns }, () => ["draft", "check"]).flat()];
  const run = {
    graph: { nodes: [{ location: { file: "main.py", line: 1 } }] },
    recursionLimit: 10_007,
    steps: nodes.map((node) => ({ nodes: [node] })),
  };
  return { ending, runs: [run] };
}

test("a run that a limit cut short names its loop, and the limit that did not stop it", () => {
  expect(endlessRunSentences(cutShort(600), "en")).toEqual([
    "These ran again and again: `draft ×600` and `check ×600`.",
    expect.stringContaining("`recursion_limit` is 10,007"),
  ]);
});

test("a short run, or one that the learner stopped, is not called endless", () => {
  expect(endlessRunSentences(cutShort(3), "en")).toEqual([]);
  expect(endlessRunSentences(cutShort(600, { kind: "stopped" }), "en")).toEqual([]);
});
