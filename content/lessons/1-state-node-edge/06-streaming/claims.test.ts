import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import {
  finalState,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

test("updates is the default, with a chunk a node; values has a chunk a snapshot", async () => {
  const trace = await traceLesson("streaming/main", {
    edits: [
      [/console\.log\(chunk\)/g, "console.log(JSON.stringify(chunk))"],
      [/$/, "console.log(JSON.stringify(await graph.invoke(input)));"],
    ],
  });
  const chunks = printed(trace)
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
  const input = { order_id: "A123" };
  const found = { outcome: "found", status: "shipped" };
  const reply = { answer: "Order A123 is shipped." };
  const result = chunks.pop();
  expect(chunks).toEqual([
    { lookup_order: found },
    { compose_answer: reply },
    input,
    { ...input, ...found },
    { ...input, ...found, ...reply },
  ]);
  expect(result).toEqual(chunks.at(-1));
  // The workbench has both modes, whichever the program asked for.
  for (const run of trace.runs) {
    const modes = run.steps[1]?.chunks.map(({ mode }) => mode);
    expect(modes).toEqual(["updates", "values"]);
  }
  expect(trace.runs.map(pathOf)).toEqual(
    Array(3).fill("lookup_order > compose_answer"),
  );
});

test("a stream that is not awaited is a TypeError that does not mention await", async () => {
  const { ending } = await traceLesson("streaming/main", {
    edits: [["await graph.stream(input);", "graph.stream(input);"]],
  });
  expect(ending).toMatchObject({
    error: { name: "TypeError", message: "updates is not async iterable" },
  });
});

test("a custom chunk arrives while its node waits, and stays out of the state", async () => {
  const trace = await traceLesson("streaming/progress");
  expect(printed(trace).slice(0, 2)).toEqual([
    "custom { status: 'searching' }",
    "(the slow order service replies)",
  ]);
  expect(finalState(trace.runs[0])).not.toHaveProperty("status");
});

test("a custom chunk that nobody asked for is dropped", async () => {
  const trace = await traceLesson("streaming/progress", {
    edits: [['["custom", "updates"]', '["updates"]']],
  });
  expect(trace.ending?.kind).toBe("finished");
  expect(printed(trace).join("\n")).not.toContain("searching");
});

test("upper-casing the number changes the path, and not the drawing", async () => {
  const before = await traceLesson("streaming/drawing");
  const after = await traceLesson("streaming/drawing", {
    edits: [
      ["get(state.order_id)", "get(state.order_id.toUpperCase())"],
      [/$/, "console.log(drawing.drawMermaid());"],
    ],
  });
  const edgesOf = (trace: typeof before) =>
    printed(trace).filter((line) => line.includes(" -> "));
  expect(pathOf(before.runs[0])).toBe("lookup_order > cannot_answer");
  expect(pathOf(after.runs[0])).toBe("lookup_order > compose_answer");
  expect(edgesOf(before)).toHaveLength(5);
  expect(edgesOf(after)).toEqual(edgesOf(before));
  expect(printed(after).join("\n")).toContain("graph TD");
});

test("the answer is under its node's name", async () => {
  const trace = await traceLesson("streaming/mistake", {
    edits: [["(chunk as State).answer", "chunk.compose_answer?.answer"]],
  });
  expect(printed(trace)).toEqual([
    "Answer: undefined",
    "Answer: Order A123 is shipped.",
  ]);
});

describePython("in Python", () => {
  test("a stream runs nothing until it is read", async () => {
    const trace = await traceLesson("streaming/mistake.py", {
      edits: [
        ["    status = ORDERS", '    print("looked up")\n$&'],
        ["# region stream", 'unread = graph.stream({"order_id": "A123"})'],
      ],
    });
    expect(printed(trace)).toEqual([
      "looked up",
      "Answer: None",
      "Answer: None",
    ]);
  });
});
