import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { finalState, printed, traceLesson } from "../../../trace-lesson.ts";

test("the fact crosses threads, and the history does not", async () => {
  const { runs } = await traceLesson("long-term-memory/main");
  expect(runs[0]?.steps[1]?.tasks[0]?.update).toEqual({
    history: ["Use the garage."],
  });
  expect(finalState(runs[1])).toMatchObject({
    place: "garage",
    history: ["Where will it go?"],
  });
});

test("a missing key is null, and a search stops at ten items", async () => {
  const trace = await traceLesson("long-term-memory/main", {
    edits: [
      [
        /$/,
        `for (let i = 0; i < 12; i++) await store.put(["many"], "k" + i, { i });
        console.log(await store.get(["many"], "none"), (await store.search(["many"])).length);`,
      ],
    ],
  });
  expect(printed(trace).at(-1)).toBe("null 10");
});

test("an update cannot change the context", async () => {
  const { runs } = await traceLesson("long-term-memory/main", {
    edits: [
      [
        "return { history:",
        'return { user_id: "u1", context: { user_id: "u1" }, history:',
      ],
    ],
  });
  expect(finalState(runs[2])).toMatchObject({ place: "front door" });
});

test("a checkpoint does not restore the context", async () => {
  const trace = await traceLesson("long-term-memory/replay", {
    edits: [["...saved.config, context", "...saved.config"]],
  });
  expect(trace.ending).toMatchObject({
    error: { message: expect.stringContaining("user_id") },
  });
});

test("with no user in the namespace, one choice serves and overwrites all", async () => {
  const { runs } = await traceLesson("long-term-memory/mistake", {
    edits: [
      [
        /$/,
        'await chat("u2", "sunday", "Use the shed."); await chat("u1", "friday", "And now?");',
      ],
    ],
  });
  expect(finalState(runs[2])).toMatchObject({ place: "garage" });
  expect(finalState(runs[4])).toMatchObject({ place: "shed" });
});

describePython("in Python", () => {
  test("a run with no context starts, and fails where it is read", async () => {
    const { runs, ending } = await traceLesson("long-term-memory/replay.py", {
      edits: [["saved.config, context=context", "saved.config"]],
    });
    expect(runs[2].steps.at(-1).nodes).toEqual(["recall"]);
    expect(ending.error.name).toBe("AttributeError");
  });
});
