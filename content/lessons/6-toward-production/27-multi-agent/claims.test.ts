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

test("a lost parcel takes seven model calls, and leaves two reports", async () => {
  const [lost, late] = (await traceLesson("multi-agent/main")).runs;
  expect(pathOf(lost)).toBe(
    "supervisor > shipping > supervisor > billing > supervisor",
  );
  const inner = lost.steps
    .flatMap((step) => step.tasks)
    .flatMap((task) => task.subgraphRuns);
  expect(inner.map(pathOf)).toEqual(Array(2).fill("think > tools > think"));
  expect(finalState(inner[0]).messages).toHaveLength(5);
  expect(finalState(lost)).not.toHaveProperty("messages");
  expect(finalState(lost).reports).toHaveLength(2);
  expect(pathOf(late)).toBe("supervisor > shipping > supervisor");
});

test("a supervisor that is never done refunds three times", async () => {
  const { runs } = await traceLesson("multi-agent/main", {
    edits: [['return "done"', 'return "billing"']],
  });
  expect(pathOf(runs[0])).toMatch(/supervisor > human$/);
  expect(finalState(runs[0]).reports).toEqual([
    "shipping: A123 is lost.",
    ...Array(3).fill("billing: A123 is refunded."),
    "A person will take over.",
  ]);
});

test("a hand-off answers its own call, and the thread remembers it", async () => {
  const trace = await traceLesson("multi-agent/hand-off");
  expect(trace.runs.map(pathOf)).toEqual(["shipping > billing", "billing"]);
  const [, call, result] = finalState(trace.runs[0]).messages;
  expect(result.fields.tool_call_id).toBe("call_2_0");
  expect(call.fields.tool_calls).toMatchObject([{ id: "call_2_0" }]);
  expect(findings(trace)).toEqual([]);
});

test("two agents that always transfer reach the recursion limit", async () => {
  const { runs } = await traceLesson("multi-agent/hand-off", {
    edits: [
      ['.includes("money back")', ""],
      [
        '"To your card, or as a voucher?"',
        '[{ name: "transfer_to_shipping", args: {} }]',
      ],
    ],
  });
  expect(outcomeOf(runs[0])).toBe("GraphRecursionError");
});

test("a fixed entry quietly ignores the active agent", async () => {
  const trace = await traceLesson("multi-agent/mistake");
  expect(pathOf(trace.runs[1])).toBe("shipping");
  expect(printed(trace).at(-1)).toContain("Which parcel");
  expect(findings(trace)).toEqual([]);
});

describePython("in Python", () => {
  test("a specialist ends with five messages", async () => {
    const { runs } = await traceLesson("multi-agent/main.py");
    const [inner] = runs[0].steps[2].tasks[0].subgraphRuns;
    expect(finalState(inner).messages).toHaveLength(5);
  });

  test("a default in the input undoes the hand-off, with no finding", async () => {
    const trace = await traceLesson("multi-agent/hand-off.py", {
      edits: [["content)]}", 'content)], "active": "shipping"}']],
    });
    expect(pathOf(trace.runs[1])).toBe("shipping");
    expect(findings(trace)).toEqual([]);
    expect(findings(await traceLesson("multi-agent/mistake.py"))).toEqual([]);
  });
});
