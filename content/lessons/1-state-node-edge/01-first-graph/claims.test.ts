import { expect, test } from "vitest";
import {
  finalState,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

test("the state fills up one key a step", async () => {
  const [run] = (await traceLesson("first-graph/main")).runs;
  expect(pathOf(run)).toBe("search > write_draft");
  expect(run?.steps.map(({ after }) => Object.keys(after))).toEqual([
    ["topic"],
    ["topic", "notes"],
    ["topic", "notes", "draft"],
  ]);
});

test("another topic prints another draft", async () => {
  const trace = await traceLesson("first-graph/main", {
    edits: [['topic: "bees"', 'topic: "owls"']],
  });
  expect(printed(trace)).toEqual([
    "About owls: they fly quietly and they hunt by ear.",
  ]);
});

test("a builder runs nothing", async () => {
  const { runs, ending } = await traceLesson("first-graph/mistake");
  expect(runs).toEqual([]);
  expect(ending).toMatchObject({
    error: { name: "TypeError", message: "builder.invoke is not a function" },
  });
});

test("compiling mends the mistake", async () => {
  const { runs } = await traceLesson("first-graph/mistake", {
    edits: [["builder.invoke", "builder.compile().invoke"]],
  });
  expect(finalState(runs[0])).toHaveProperty("draft");
});
