import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { findings } from "../../../../src/trace/findings/index.ts";
import {
  finalState,
  outcomeOf,
  pathOf,
  traceLesson,
} from "../../../trace-lesson.ts";

test("each outcome takes one route, and a stranger's order is missing", async () => {
  const { runs } = await traceLesson("conditional-edges/main");
  expect(runs.map(pathOf)).toEqual([
    "lookup_order > compose_answer",
    "lookup_order > cannot_answer",
    "lookup_order > report_outage",
    "lookup_order > cannot_answer",
  ]);
  expect(finalState(runs[3])).not.toHaveProperty("status");
});

test("a node that throws ends the run before its router is asked", async () => {
  const { runs } = await traceLesson("conditional-edges/main", {
    edits: [['return { outcome: "error" };', 'throw new Error("timed out");']],
  });
  expect(pathOf(runs[2])).toBe("lookup_order");
  expect(runs[2]?.steps[1]?.tasks[0]?.routes).toEqual([]);
  expect(outcomeOf(runs[2])).toBe("Error");
});

test("without the owner check, the schema lets a stranger read the order", async () => {
  const { runs } = await traceLesson("conditional-edges/main", {
    edits: [[/if \(order\.owner.*?\n {4}}/s, ""]],
  });
  expect(finalState(runs[3])).toMatchObject({
    user_id: "u2",
    answer: "Order A123 is shipped.",
  });
});

test("a router's assignment is lost without an error", async () => {
  const [run] = (await traceLesson("conditional-edges/writing-router")).runs;
  expect(outcomeOf(run)).toBe("finished");
  expect(run?.steps[2]?.tasks[0]?.input).toMatchObject({ needs_human: false });
});

test("a router that returns a list runs every node on it", async () => {
  const { runs } = await traceLesson("conditional-edges/mistake", {
    edits: [
      ["return state.outcome;", 'return ["found", "other"];'],
      ['missing: "cannot_answer",', '$& other: "hand_over",'],
      ['.addEdge("lookup_order", "hand_over")', ""],
    ],
  });
  expect(pathOf(runs[0])).toBe("lookup_order > compose_answer, hand_over");
});

test("a fixed edge fires beside the router's choice, silently", async () => {
  const trace = await traceLesson("conditional-edges/mistake");
  expect(pathOf(trace.runs[0])).toBe(
    "lookup_order > compose_answer, hand_over",
  );
  expect(outcomeOf(trace.runs[0])).toBe("finished");
  expect(findings(trace)).toEqual([]);
});

test("it throws once both nodes write the answer", async () => {
  const { runs } = await traceLesson("conditional-edges/mistake", {
    edits: [["{ needs_human: true }", '{ answer: "Please hold." }']],
  });
  expect(outcomeOf(runs[0])).toBe("InvalidUpdateError");
});

describePython("in Python", () => {
  test("nothing holds a key to its Literal values", async () => {
    const { runs } = await traceLesson("conditional-edges/main.py", {
      edits: [
        ['{"outcome": "error"}', '{"outcome": "late"}'],
        ['"error": "report', '"late": "report'],
      ],
    });
    expect(pathOf(runs[2])).toBe("lookup_order > report_outage");
    expect(finalState(runs[2])).toMatchObject({ outcome: "late" });
  });
});
