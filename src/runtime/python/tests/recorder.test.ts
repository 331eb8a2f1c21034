import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { findingsIn } from "../../../trace/findings/index.ts";
import { LIMITS } from "../../../trace/limits.ts";
import { MAX_DEPTH } from "../../../trace/value.ts";
import { describePython, fixture, tracePython } from "./support.ts";

test("the program's side knows the same limits", () => {
  const text = readFileSync("src/runtime/python/superstep/limits.py", "utf8");
  const numbers = [...text.matchAll(/= ([\d_]+)/g)].map(([, n]) => Number(n.replaceAll("_", "")));
  expect(numbers).toEqual([LIMITS.consoleLines, LIMITS.traceBytes, MAX_DEPTH]);
});

describePython("the Python recorder", () => {
  let trace;
  beforeAll(async () => void (trace = await tracePython({ "main.py": fixture("evidence.py") })));
  const runOf = (name) => trace.runs.findLast(({ graph }) => graph.name === name);

  test("writes Python's values in the trace's form", () => {
    expect(runOf("values").steps[1].after.value).toEqual([
      { $: "instance", name: "Point", fields: { x: 1, tags: [] } },
      { $: "instance", name: "Order", fields: { items: [], size: null } },
      [1, true],
      { $: "map", entries: [[1, "a"]] },
      { $: "set", items: [2] },
      { $$: 1 },
      { $: "opaque", text: "Colour.RED" },
      { $: "date", text: "2030-01-02" },
      { $: "bigint", text: "1152921504606846976" },
      { $: "number", text: "Infinity" },
      { $: "opaque", text: "bytes (2 bytes)" },
      { $: "opaque", text: "[Function: len]" },
      [{ $: "circular" }],
    ]);
  });

  test("patches text in the page's units", () => {
    expect(runOf("text").steps[1].after.value).toBe(`${"🥟".repeat(70)}|🥢🍵`);
  });

  test("reads a pydantic state as its fields, with their schemas", () => {
    const { graph, input, steps } = runOf("mutation");
    expect([input, steps[1].tasks[0].input]).toEqual(Array(2).fill({ items: ["tea"], size: null }));
    expect(graph.keys.map(({ schema }) => schema)).toEqual([
      { type: "array", description: "What was ordered" },
      { type: "string", enum: ["S", "L"] },
    ]);
  });

  test("blames only the sibling that changed a shared value", () => {
    const { tasks } = runOf("mutation").steps[1];
    expect(tasks.map(({ mutated }) => mutated)).toEqual([[], ["items"], []]);
  });

  test("marks cached writes as reused", () => {
    expect(runOf("cache").steps[1].tasks).toMatchObject([
      { status: "reused", update: { log: ["a"] } },
    ]);
  });

  test("keeps the pause of a stream that was left at its interrupt, or that a subgraph made", () => {
    const paused = { kind: "paused", interrupts: [{ value: "?" }] };
    const outer = runOf("outer");
    const runs = [runOf("abandoned"), outer, ...outer.steps[1].tasks[0].subgraphRuns];
    expect(runs.map(({ outcome }) => outcome)).toMatchObject([paused, paused, paused]);
  });

  test("notices a limit passed as a keyword, which Python ignores", () => {
    expect(findingsIn([runOf("keyword")])).toMatchObject([
      { id: "limit-misplaced", severity: "warning", evidence: { limit: 10_007 } },
    ]);
  });
});

describePython("a Python program's ending", () => {
  const failed = (error) => ({ kind: "failed", error });
  test.each([
    [
      "a missing package, in another file",
      "import helper\nhelper.load()",
      failed({ missingImport: "langchain_openai", location: { file: "helper.py", line: 2 } }),
    ],
    [
      "a syntax error",
      "\ufeffx = 1\r\nif x\r\n",
      failed({ name: "SyntaxError", message: "expected ':'", location: { line: 2 } }),
    ],
    ["sys.exit()", "import sys\nsys.exit()\n1 / 0", { kind: "finished" }],
    ["sys.exit(3)", "import sys\nsys.exit(3)", failed({ code: "EXIT_CODE" })],
  ])("%s", async (_, main, ending) => {
    const trace = await tracePython({
      "main.py": main,
      "helper.py": "def load():\n    import langchain_openai",
    });
    expect(trace.ending).toMatchObject(ending);
  });
});
