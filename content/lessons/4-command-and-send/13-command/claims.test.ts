import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { findings } from "../../../../src/trace/findings/index.ts";
import {
  outcomeOf,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

const round = "generate_joke > judge_joke";
const flat = "Published: Graphs have nodes.";
const funny = "Published: My graph is tense: always on edge.";

test("inside the judge, the state holds last round's verdict", async () => {
  const step = (await traceLesson("command/main")).runs[0]?.steps[4];
  expect(step?.tasks[0]?.input).toMatchObject({ verdict: "FLAT" });
  expect(step?.after).toMatchObject({ verdict: "FUNNY" });
});

test.each([
  [
    "a Command inside a plain update",
    /return (new Command\(.*?\}\));/s,
    "return { verdict, next: $1 };",
    "undeclared-key",
  ],
  [
    "a misspelt goto",
    'END : "generate_joke"',
    'END : "generate_jokes"',
    "unknown-destination",
  ],
])("%s ends the loop without an error", async (_, from, to, id) => {
  const trace = await traceLesson("command/main", { edits: [[from, to]] });
  const [run] = trace.runs;
  expect(findings(trace)).toContainEqual(expect.objectContaining({ id }));
  expect(pathOf(run)).toBe(round);
  expect(outcomeOf(run)).toBe("finished");
});

test("a goto may name a node that ends does not list", async () => {
  const { runs } = await traceLesson("command/main", {
    edits: [['ends: ["generate_joke", END]', "ends: [END]"]],
  });
  expect(pathOf(runs[0])).toBe(`${round} > ${round}`);
});

test("a node reached only by goto does not compile without ends", async () => {
  const trace = await traceLesson("command/no-ends");
  expect(trace.runs).toEqual([]);
  expect(trace.ending).toMatchObject({
    error: { name: "UnreachableNodeError" },
  });
});

test("with ends, a Command on every path publishes one joke", async () => {
  const trace = await traceLesson("command/no-ends", {
    edits: [
      [
        '"judge_joke", judgeJoke',
        '$&, { ends: ["generate_joke", "publish", END] }',
      ],
    ],
  });
  expect(printed(trace)).toEqual([funny]);
});

test("a goto and a fixed edge both run", async () => {
  const trace = await traceLesson("command/mistake");
  expect(pathOf(trace.runs[0])).toBe(
    `${round} > generate_joke, publish > judge_joke > publish`,
  );
  expect(printed(trace)).toEqual([flat, funny]);
  expect(findings(trace)).toContainEqual(
    expect.objectContaining({ id: "goto-plus-edge", node: "judge_joke" }),
  );
});

test("going to END does not cancel the fixed edge", async () => {
  const trace = await traceLesson("command/mistake", {
    edits: [['goto: "generate_joke"', "goto: END"]],
  });
  expect(printed(trace)).toEqual([flat]);
});

test("a conditional edge fires alongside the goto too", async () => {
  const trace = await traceLesson("command/mistake", {
    edits: [
      [
        '.addEdge("judge_joke", "publish")',
        '.addConditionalEdges("judge_joke", () => "publish")',
      ],
    ],
  });
  expect(printed(trace)).toEqual([flat, funny]);
});

describePython("in Python", () => {
  test("the return type puts the jumps in the drawing", async () => {
    const trace = await traceLesson("command/no-ends.py", {
      edits: [
        [
          "-> Command:",
          '-> Command[Literal["generate_joke", "publish", "__end__"]]:',
        ],
      ],
    });
    expect(printed(trace)).toEqual(
      expect.arrayContaining([
        "drawn: judge_joke -> generate_joke",
        "drawn: judge_joke -> publish",
      ]),
    );
  });

  test("a Command inside a plain update is dropped with its key", async () => {
    const trace = await traceLesson("command/main.py", {
      edits: [
        [
          /return (Command\(.*?\n {4}\))/s,
          'return {"verdict": verdict, "next": $1}',
        ],
      ],
    });
    expect(pathOf(trace.runs[0])).toBe(round);
    expect(findings(trace)).toContainEqual(
      expect.objectContaining({ id: "undeclared-key" }),
    );
  });
});
