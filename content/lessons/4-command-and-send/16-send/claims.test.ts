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

test("a task's input is its payload and nothing more", async () => {
  const tasks = (await traceLesson("send/main")).runs[0]?.steps[2]?.tasks;
  expect(tasks?.find(({ node }) => node === "format_check")?.input).toEqual({
    article: "My password is tulip!! © Acme",
    check_type: "format",
  });
});

test("a listed node with no Send does not run", async () => {
  const [, run] = (await traceLesson("send/main")).runs;
  expect(pathOf(run)).toBe("dispatch > format_check, sensitivity_check");
});

test("three tasks count as one step against the limit", async () => {
  const input = { article: "©" };
  const { runs } = await traceLesson("send/main", {
    requests: [{ kind: "invoke", graph: "graph", input, recursionLimit: 3 }],
  });
  expect(runs[2]?.steps[2]?.tasks).toHaveLength(3);
  expect(outcomeOf(runs[2])).toBe("finished");
});

test("a node may return Sends in a Command, but not in a list", async () => {
  const dispatching = async (node: string) => {
    const { runs } = await traceLesson("send/main", {
      edits: [
        ["ReducedValue,", "Command, ReducedValue,"],
        ['"dispatch", dispatch', `"dispatch", ${node}`],
      ],
    });
    return runs[0];
  };
  const sends = 'sendChecks({ ...state, checks: ["format"] })';
  expect(outcomeOf(await dispatching(`(state) => ${sends}`))).toBe(
    "InvalidUpdateError",
  );
  expect(
    pathOf(await dispatching(`(state) => new Command({ goto: ${sends} })`)),
  ).toBe("dispatch > format_check");
});

test("one Send hides the missing reducer", async () => {
  const { runs } = await traceLesson("send/mistake", {
    edits: [['["sensitivity", "copyright", "format"]', '["format"]']],
  });
  expect(outcomeOf(runs[0])).toBe("finished");
});

test("a caught failure reaches the report, which runs once", async () => {
  const [run] = (await traceLesson("send/paragraphs")).runs;
  expect(pathOf(run)).toBe("scan, scan, scan > report");
  expect(finalState(run)).toMatchObject({
    issues: ["a7/p1"],
    failed: ["a7/p2"],
    verdict: "incomplete",
  });
});

test("an uncaught failure ends the run before the report", async () => {
  const { runs } = await traceLesson("send/paragraphs", {
    edits: [["return { failed: [key] };", "throw error;"]],
  });
  expect(pathOf(runs[0])).toBe("scan, scan, scan");
  expect(runs[0]?.outcome?.kind).toBe("failed");
});

test("a stable key files two tickets, and a random one three", async () => {
  const stable = await traceLesson("send/paragraphs");
  const random = await traceLesson("send/paragraphs", {
    edits: [["${index + 1}", "${Math.random()}"]],
  });
  expect(printed(stable).at(-1)).toBe("second audit: reject, tickets: 2");
  expect(printed(random).at(-1)).toBe("second audit: reject, tickets: 3");
});

test("no Sends means no report, and no error", async () => {
  const trace = await traceLesson("send/empty");
  expect(pathOf(trace.runs[0])).toBe("dispatch");
  expect(outcomeOf(trace.runs[0])).toBe("finished");
  expect(findings(trace)).toMatchObject([
    { id: "empty-fan-out", node: "dispatch" },
  ]);
});

test("deferring the report does not make it run", async () => {
  const { runs } = await traceLesson("send/empty", {
    edits: [['verdict: "pass" })', "$&, { defer: true }"]],
  });
  expect(pathOf(runs[0])).toBe("dispatch");
});

test("a router with nothing to send can go straight to the report", async () => {
  const { runs } = await traceLesson("send/empty", {
    edits: [
      [
        "return paragraphs",
        'if (paragraphs.length === 0) return "report";\n$&',
      ],
      ['["scan"]', '["scan", "report"]'],
    ],
  });
  expect(pathOf(runs[0])).toBe("dispatch > report");
});

describePython("in Python", () => {
  test("a state key that the payload lacks raises KeyError", async () => {
    const { runs } = await traceLesson("send/main.py", {
      edits: [['job["article"]', 'job["checks"]']],
    });
    expect(outcomeOf(runs[0])).toBe("KeyError");
  });

  test("a Send to no node is logged and skipped", async () => {
    const trace = await traceLesson("send/empty.py", {
      edits: [
        ['Send("scan"', 'Send("scna"'],
        ['"paragraphs": []', '"paragraphs": ["Hi"]'],
      ],
    });
    expect(outcomeOf(trace.runs[0])).toBe("finished");
    expect(printed(trace)[0]).toContain("Ignoring unknown node name scna");
  });
});
