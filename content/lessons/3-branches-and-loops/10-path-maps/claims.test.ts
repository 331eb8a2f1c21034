import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { findings } from "../../../../src/trace/findings/index.ts";
import {
  finalState,
  outcomeOf,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

const UNKNOWN_LABEL = "Branch condition returned unknown or null destination";

test.for(["main", "list"])(
  "in %s.ts each ticket runs one handler, and spam none",
  async (program) => {
    const { runs } = await traceLesson(`path-maps/${program}`);
    expect(runs.map(pathOf)).toEqual([
      "detect > refund",
      "detect > delay",
      "detect > other",
      "detect > refund",
      "detect",
    ]);
    expect(runs.map(outcomeOf)).toEqual(Array(5).fill("finished"));
    expect(runs.map(finalState)).toMatchObject(
      ["refund", "delay", "other", "cancel", "spam"].map((ticket_type) => ({
        ticket_type,
      })),
    );
    expect(finalState(runs[4])).not.toHaveProperty("response");
  },
);

test("one edit to the map sends spam to a person", async () => {
  const { runs } = await traceLesson("path-maps/main", {
    edits: [["spam: END", 'spam: "other"']],
  });
  expect(pathOf(runs[4])).toBe("detect > other");
});

test("compile refuses a destination that is no node", async () => {
  const { runs, ending } = await traceLesson("path-maps/main", {
    edits: [["spam: END", 'spam: "bin"']],
  });
  expect(runs).toEqual([]);
  expect(ending).toMatchObject({
    error: { message: expect.stringContaining("unknown node `bin`") },
  });
});

test("END too must be on the list", async () => {
  const { runs } = await traceLesson("path-maps/list", {
    edits: [[/"other",\s+END,?/, '"other",']],
  });
  expect(runs[4]?.outcome).toMatchObject({ error: { message: UNKNOWN_LABEL } });
});

test("the label is streamed before the error, which does not name it", async () => {
  const trace = await traceLesson("path-maps/mistake", {
    edits: [
      [
        "console.log(await graph.invoke({ user_input }));",
        "for await (const chunk of await graph.stream({ user_input })) console.log(chunk);",
      ],
    ],
  });
  expect(printed(trace)).toEqual(["{ detect: { ticket_type: 'invoice' } }"]);
  expect(trace.ending).toMatchObject({ error: { message: UNKNOWN_LABEL } });
});

test("with no map the ticket is dropped in silence", async () => {
  const trace = await traceLesson("path-maps/mistake", {
    edits: [["chooseHandler, ROUTES)", "chooseHandler)"]],
  });
  expect(outcomeOf(trace.runs[0])).toBe("finished");
  expect(finalState(trace.runs[0])).not.toHaveProperty("response");
  expect(findings(trace)).toMatchObject([
    { id: "unknown-destination", evidence: { name: "invoice" } },
  ]);
});

test("the fallback reaches a person, and keeps what the model said", async () => {
  const [run] = (await traceLesson("path-maps/fallback")).runs;
  expect(pathOf(run)).toBe("detect > other");
  expect(run?.steps[1]?.tasks[0]?.routes).toMatchObject([
    { labels: ["unknown"] },
  ]);
  expect(finalState(run)).toMatchObject({ ticket_type: "invoice" });
});

describePython("in Python", () => {
  test("the label is streamed before the error", async () => {
    const trace = await traceLesson("path-maps/mistake.py", {
      edits: [
        [
          /print\(graph\.invoke(.*)\)/,
          "for chunk in graph.stream$1: print(chunk)",
        ],
      ],
    });
    expect(printed(trace)).toEqual(["{'detect': {'ticket_type': 'invoice'}}"]);
    expect(outcomeOf(trace.runs[0])).toBe("KeyError");
  });

  test("with no map the ticket is dropped, and that is logged", async () => {
    const trace = await traceLesson("path-maps/mistake.py", {
      edits: [[", ROUTES)", ")"]],
    });
    expect(outcomeOf(trace.runs[0])).toBe("finished");
    expect(printed(trace)[0]).toContain("wrote to unknown channel");
    expect(findings(trace)).toMatchObject([{ id: "unknown-destination" }]);
  });

  test("a Literal return type serves as the list", async () => {
    const { runs } = await traceLesson("path-maps/mistake.py", {
      edits: [
        [", ROUTES)", ")"],
        ["import TypedDict", "import Literal, TypedDict"],
        ["-> str", '-> Literal["refund", "delay", "other"]'],
      ],
    });
    expect(outcomeOf(runs[0])).toBe("KeyError");
  });
});
