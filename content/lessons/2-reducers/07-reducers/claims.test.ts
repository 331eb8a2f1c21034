import { expect, test } from "vitest";
import { findings } from "../../../../src/trace/findings/index.ts";
import { finalState, traceLesson } from "../../../trace-lesson.ts";

async function history(program, key) {
  const [run] = (await traceLesson(`reducers/${program}`)).runs;
  return run.steps.map((step) => step.after[key]);
}

test("a plain key is replaced, and kept when nobody writes it", async () => {
  expect(await history("main", "status")).toEqual([
    undefined,
    "packed",
    "shipped",
    "shipped",
  ]);
});

test("an append reducer keeps every event in order", async () => {
  expect((await history("main", "events")).at(-1)).toEqual([
    "found",
    "tracked",
    "answered",
  ]);
});

test("returning the whole list doubles it and adds one", async () => {
  const lists = await history("mistake", "events");
  expect(lists.map((list) => list.length)).toEqual([0, 1, 3, 7]);
});

test("the workbench names the repeated items", async () => {
  expect(findings(await traceLesson("reducers/mistake"))).toContainEqual(
    expect.objectContaining({ id: "duplicated-items", node: "ask_courier" }),
  );
});

test("deleting the spreads mends the mistake", async () => {
  const { runs } = await traceLesson("reducers/mistake", {
    edits: [[/\.\.\.state\.events, /g, ""]],
  });
  expect(finalState(runs[0])).toMatchObject({
    events: ["found", "tracked", "answered"],
  });
});

test("an empty list clears nothing, and Overwrite clears once", async () => {
  expect(await history("clear", "events")).toEqual([
    ["found", "answered"],
    ["found", "answered"],
    [],
    ["reopened"],
  ]);
});
