import { expect, test } from "vitest";
import { wordFinding } from "./word-finding.ts";

test.each([
  ["main.ts", ['addEdge(["a", "b"], "c")', "{ defer: true }"]],
  ["main.py", ['add_edge(["a", "b"], "c")', "defer=True"]],
])("a fix quotes code in the language of %s", (file, code) => {
  const finding = {
    id: "join-ran-twice",
    node: "c",
    run: { graph: { nodes: [{ name: "c", location: { file, line: 1 } }] } },
    evidence: { first: ["a"], second: ["b"], firstStep: 2, secondStep: 3 },
  };
  for (const lang of ["en", "zh"]) {
    expect(wordFinding(finding, lang).fix.filter(Array.isArray).flat()).toEqual(code);
  }
});
