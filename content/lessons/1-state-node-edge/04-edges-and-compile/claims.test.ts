import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { expect, test } from "vitest";
import { z } from "zod";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { findings } from "../../../../src/trace/findings/index.ts";
import {
  finalState,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

const Job = new StateSchema({ task: z.string() });

function neverCalled() {
  throw new Error("A node was called.");
}

function wired(nodes, edges) {
  const builder = new StateGraph(Job);
  for (const name of nodes) builder.addNode(name, neverCalled);
  for (const [from, to] of edges) builder.addEdge(from, to);
  return builder;
}

test("addNode refuses a name that a node or a key already has", () => {
  expect(() => wired(["a", "a"], [])).toThrow("already present");
  expect(() => wired(["task"], [])).toThrow("already being used as a state");
});

const ENTRY = [START, "a"];

test.each([
  [
    "an edge to an unknown node",
    ["a"],
    [ENTRY, ["a", "x"]],
    "ending at unknown node",
  ],
  [
    "an edge from an unknown node",
    ["a"],
    [ENTRY, ["x", "a"]],
    "starting at unknown node",
  ],
  ["no edge from START", ["a"], [["a", END]], "`a` is not reachable"],
  ["a node with no edge into it", ["a", "b"], [ENTRY], "`b` is not reachable"],
  [
    "a list of targets",
    ["a", "b", "c"],
    [ENTRY, ["a", ["b", "c"]]],
    "`b` is not reachable",
  ],
])("compile refuses %s", (_, nodes, edges, message) => {
  const builder = wired(nodes, edges);
  expect(() => builder.compile()).toThrow(message);
});

test("compile calls no node, and accepts two that only lead to each other", () => {
  const builder = wired(["a", "b", "c"], [ENTRY, ["b", "c"], ["c", "b"]]);
  expect(builder.compile().invoke).toBeTypeOf("function");
});

test("edges set the order, whichever node was added first", async () => {
  const [run] = (await traceLesson("edges-and-compile/backwards")).runs;
  expect(pathOf(run)).toBe("execute > plan");
});

test("a misspelt target is reported as an unreachable node", async () => {
  const { error } = (await traceLesson("edges-and-compile/mistake")).ending;
  expect(error.message).toContain("Node `execute` is not reachable");
  expect(error.message).not.toContain("exceute");
});

test("the schemas filter the input and trim the result", async () => {
  const trace = await traceLesson("edges-and-compile/main");
  expect(findings(trace)).toMatchObject([
    { id: "undeclared-key", severity: "note", evidence: { key: "todo" } },
  ]);
  expect(Object.keys(finalState(trace.runs[1]))).toHaveLength(3);
  expect(printed(trace)[1]).toBe("{ result: 'Done: test v3, ship v3.' }");
});

test("a stream shows what the output schema leaves out", async () => {
  const trace = await traceLesson("edges-and-compile/main", {
    edits: [
      [
        "console.log(await graph.invoke(request));",
        "for await (const chunk of await graph.stream(request)) console.log(chunk);",
      ],
    ],
  });
  expect(printed(trace)[1]).toContain("todo: [ 'test v3', 'ship v3' ]");
});

describePython("in Python", () => {
  test("a node with no edge into it compiles and never runs, even if named like a key", async () => {
    const trace = await traceLesson("edges-and-compile/mistake.py", {
      edits: [
        [
          'builder.add_edge("plan", "exceute")',
          'builder.add_node("todo", plan)',
        ],
      ],
    });
    expect(pathOf(trace.runs[0])).toBe("plan");
    expect(printed(trace)).toEqual([
      "{'task': 'v2', 'todo': ['test v2', 'ship v2']}",
    ]);
  });

  test("a stream shows what the output schema leaves out", async () => {
    const trace = await traceLesson("edges-and-compile/main.py", {
      edits: [["graph.invoke(request)", "*graph.stream(request)"]],
    });
    expect(printed(trace)[1]).toContain("'todo': ['test v3', 'ship v3']");
  });
});
