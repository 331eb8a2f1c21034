import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { findings } from "../../../../src/trace/findings/index.ts";
import {
  finalState,
  outcomeOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

const tasksOf = (run) =>
  run.steps[1].tasks.map(({ node, status }) => `${node} ${status}`);
const found = (trace) =>
  findings(trace).map(({ severity, id }) => `${severity} ${id}`);

test("each run is one step of one node, and the resume reuses the ticket", async () => {
  const trace = await traceLesson("functional-api/main");
  expect(trace.runs.map((run) => run.steps.length - 1)).toEqual([1, 1]);
  expect(trace.runs[0]?.graph.nodes).toHaveLength(1);
  expect(trace.runs.map(tasksOf)).toEqual([
    ["refund paused", "open_ticket done"],
    ["refund done", "open_ticket reused", "pay_refund done"],
  ]);
  expect(found(trace)).toEqual(["note node-reran"]);
});

const FAIL_ONCE = [
  ["let tickets = 0;", "let tickets = 0, tries = 0;"],
  [
    "  console.log(`  paid",
    '  if (++tries === 1) throw new Error("down");\n$&',
  ],
] as const;

test("after a failure, null repeats only the payment", async () => {
  const trace = await traceLesson("functional-api/main", {
    edits: [
      ...FAIL_ONCE,
      [
        "console.log(await graph.invoke(approval, config));",
        "await graph.invoke(approval, config).catch(() => {});\nconsole.log(await graph.invoke(null, config));",
      ],
    ],
  });
  expect(trace.runs.map(outcomeOf)).toEqual(["paused", "Error", "finished"]);
  expect(printed(trace)).toEqual([
    "  opened T1 for A123",
    "  paid T1",
    "refunded under T1",
  ]);
});

test("a task retries, and the thread's next input sees the last result", async () => {
  const trace = await traceLesson("functional-api/main", {
    edits: [
      ...FAIL_ONCE,
      [
        'task("pay_refund"',
        'task({ name: "pay_refund", retry: { maxAttempts: 3, initialInterval: 1, jitter: false } }',
      ],
      ["  entrypoint,", "$& getPreviousState,"],
      [
        "    const ticket = await",
        'if (order_id === "last") return getPreviousState();\n$&',
      ],
      [/$/, 'await graph.invoke("last", config);'],
    ],
  });
  expect(trace.runs.slice(1).map(finalState)).toEqual([
    "refunded under T1",
    "refunded under T1",
  ]);
});

test("a node may call a task and a task a graph, but a task needs a run", async () => {
  const trace = await traceLesson("functional-api/main", {
    edits: [
      [
        /$/,
        `import { StateGraph, StateSchema, START } from "@langchain/langgraph";
        import { z } from "zod";
        const desk = new StateGraph(new StateSchema({ ticket: z.string() }))
          .addNode("open", async () => ({ ticket: await openTicket("B456") }))
          .addEdge(START, "open")
          .compile();
        const ask = task("ask", () => desk.invoke({}));
        console.log(await entrypoint("outer", () => ask()).invoke("go"));
        await openTicket("C789");`,
      ],
    ],
  });
  expect(printed(trace).at(-1)).toBe("{ ticket: 'T2' }");
  expect(trace.ending?.kind).toBe("failed");
});

test("a plain function runs again, with a warning", async () => {
  const trace = await traceLesson("functional-api/mistake");
  expect(trace.runs[0]?.outcome).toMatchObject({
    interrupts: [{ value: "Approve T1?" }],
  });
  expect(finalState(trace.runs[1])).toBe("refunded under T2");
  expect(found(trace)).toEqual(["warning node-reran"]);
});

test("reading the list in a task replays what the reviewer saw", async () => {
  const { runs } = await traceLesson("functional-api/shifted", {
    edits: [
      [
        "const priceOf",
        'const listReturns = task("list_returns", async () => [...returns]);\n$&',
      ],
      ["of returns)", "of await listReturns())"],
    ],
  });
  expect(finalState(runs[1])).toEqual(["sofa: 900", "lamp: 40"]);
});

describePython("in Python", () => {
  test("the resume reuses the ticket, and only a plain function is warned of", async () => {
    const trace = await traceLesson("functional-api/main.py");
    expect(tasksOf(trace.runs[1])).toEqual([
      "refund done",
      "open_ticket reused",
      "pay_refund done",
    ]);
    expect(found(trace)).toEqual(["note node-reran"]);
    expect(found(await traceLesson("functional-api/mistake.py"))).toEqual([
      "warning node-reran",
    ]);
  });

  test("the thread's next input gets the last result as previous", async () => {
    const { runs } = await traceLesson("functional-api/main.py", {
      edits: [
        [
          "def refund(order_id: str) -> str:",
          "def refund(order_id, previous=None):\n    if previous: return previous",
        ],
        [/$/, 'refund.invoke("B456", config)'],
      ],
    });
    expect(finalState(runs[2])).toBe("refunded under T1");
  });
});
