import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { expect, test } from "vitest";
import { z } from "zod";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { findings } from "../../../../src/trace/findings/index.ts";
import { finalState, outcomeOf, traceLesson } from "../../../trace-lesson.ts";

const Sample = new StateSchema({
  plain: z.string(),
  count: z.number().min(0).default(0),
  maybe: z.string().optional(),
  room: z.object({ bed: z.string().optional(), view: z.string() }),
});

function afterNode(node, input = {}) {
  return new StateGraph(Sample)
    .addNode("node", node)
    .addEdge(START, "node")
    .compile()
    .invoke({ count: 1, ...input });
}

test("a key starts unset, at its default or undefined", async () => {
  const [, run] = (await traceLesson("partial-updates/main")).runs;
  expect(run?.steps[0]?.after).toEqual({
    topic: "owls",
    notes: [],
    retry_count: 0,
    feedback: { $: "undefined" },
  });
});

test("each step changes only the keys that were returned", async () => {
  const [run] = (await traceLesson("partial-updates/main")).runs;
  const [input, search, draft, report] = run.steps.map(({ after }) => after);
  expect(search).toEqual({
    ...input,
    notes: ["a recent study of bees"],
    retry_count: 2,
  });
  expect(draft).toEqual({ ...search, draft: expect.any(String) });
  expect(report).toEqual(draft);
});

test("returning nothing changes nothing", async () => {
  expect(await afterNode(() => {}, { plain: "kept" })).toEqual({
    count: 1,
    plain: "kept",
  });
});

test("spreading the old notes keeps them", async () => {
  const { runs } = await traceLesson("partial-updates/main", {
    edits: [["notes: [`", "notes: [...state.notes, `"]],
  });
  expect(finalState(runs[0]).notes).toHaveLength(3);
});

test("an object is replaced whole", async () => {
  const { room } = await afterNode(() => ({ room: { view: "sea" } }), {
    room: { bed: "double", view: "street" },
  });
  expect(room).toEqual({ view: "sea" });
});

test("an assignment is lost, a push leaks, and neither is an update", async () => {
  const trace = await traceLesson("partial-updates/mistake");
  expect(trace.runs[0]?.steps[1]?.tasks[0]?.update).toEqual({});
  expect(finalState(trace.runs[0])).toMatchObject({
    retry_count: 0,
    draft: "Based on a study of bees.",
  });
  expect(findings(trace)).toContainEqual(
    expect.objectContaining({
      id: "mutated-state",
      node: "search",
      evidence: expect.objectContaining({ key: "notes" }),
    }),
  );
});

test("a push onto a default reaches the next run", async () => {
  const { runs } = await traceLesson("partial-updates/mistake", {
    requests: [{ kind: "invoke", graph: "graph", input: { topic: "owls" } }],
  });
  expect(finalState(runs[1])).toMatchObject({
    draft: "Based on a study of bees and a study of owls.",
  });
});

test("of three bad requests, only the wrong type throws", async () => {
  const trace = await traceLesson("partial-updates/bad-input");
  expect(trace.runs.map(outcomeOf)).toEqual(["finished", "finished", "Error"]);
  expect(findings(trace)).toMatchObject([
    { id: "undeclared-key", evidence: { key: "feedbak" } },
  ]);
});

test("a node's update is held to the same rules", async () => {
  expect(await afterNode(() => ({ plian: "x" }))).toEqual({ count: 1 });
  for (const count of ["2", -1]) {
    await expect(afterNode(() => ({ count }))).rejects.toThrow(
      'Validation failed for field "count"',
    );
  }
});

test("Annotation.Root lets the wrong type in", async () => {
  const [run] = (await traceLesson("partial-updates/annotation")).runs;
  expect(finalState(run)).toMatchObject({ retry_count: "21" });
});

describePython("in Python", () => {
  test("an append reaches the caller's own list, and so the next run", async () => {
    const { runs } = await traceLesson("partial-updates/mistake.py", {
      edits: [[/$/, "graph.invoke(request)"]],
    });
    expect(runs[1]?.steps[0]?.after).toMatchObject({
      notes: ["a study of bees"],
    });
  });

  test("a required key that is missing fails only in the node", async () => {
    const { runs } = await traceLesson("partial-updates/bad-input.py", {
      edits: [[", total=False", ""]],
    });
    expect(runs.map(outcomeOf)).toEqual(["KeyError", "finished", "TypeError"]);
  });

  test.each([
    ["retry_count", '"2"', "-1"],
    ["topic", '"topic": "bees", ', ""],
  ])("Pydantic names a bad %s", async (key, from, to) => {
    const { ending } = await traceLesson("partial-updates/annotation.py", {
      edits: [[from, to]],
    });
    expect(ending).toMatchObject({
      error: {
        name: "ValidationError",
        message: expect.stringContaining(`\n${key}\n`),
      },
    });
  });

  test("Pydantic does not check the last node's write", async () => {
    const { runs } = await traceLesson("partial-updates/annotation.py", {
      edits: [["state.retry_count + 1", "-1"]],
    });
    expect(outcomeOf(runs[0])).toBe("finished");
    expect(finalState(runs[0])).toMatchObject({ retry_count: -1 });
  });
});
