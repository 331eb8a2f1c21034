import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import {
  finalState,
  outcomeOf,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

const attempted = (run) => run.steps[1].tasks[0];

test("only a busy service is asked again, and the handler shares the step", async () => {
  const { runs } = await traceLesson("failures/main");
  expect(runs.map((run) => attempted(run).retries.length)).toEqual([
    2, 2, 0, 0,
  ]);
  expect(runs.map((run) => run.steps[1].tasks.length)).toEqual([1, 2, 2, 1]);
  expect(attempted(runs[1]).routes).toEqual([]);
});

test("retries spend no limit, and by default repeat even a TypeError", async () => {
  const { runs } = await traceLesson("failures/main", {
    edits: [
      [/ {2}retryOn.*\n/, ""],
      ['new ServiceBusy("', 'new TypeError("'],
      ["invoke({ order_id })", "invoke({ order_id }, { recursionLimit: 3 })"],
    ],
  });
  expect(outcomeOf(runs[0])).toBe("finished");
  expect(attempted(runs[0]).retries).toMatchObject([
    { name: "TypeError" },
    { name: "TypeError" },
  ]);
});

test("with no policy and no handler, the first error fails the run", async () => {
  const trace = await traceLesson("failures/main", {
    edits: [["    retryPolicy,\n    errorHandler: giveUp,\n", ""]],
  });
  expect(printed(trace)).toEqual(["  service, A123: busy"]);
  expect(trace.ending).toMatchObject({ error: { message: "service busy" } });
});

test("a handler with no goto ends the run without an answer", async () => {
  const { runs } = await traceLesson("failures/main", {
    edits: [[', goto: "report_outage"', ""]],
  });
  expect(outcomeOf(runs[1])).toBe("finished");
  expect(finalState(runs[1])).not.toHaveProperty("answer");
});

test("a key makes three timed-out attempts pay once", async () => {
  const { runs } = await traceLesson("failures/time-out", {
    edits: [
      ["order_id, { signal })", "order_id, { signal, key: state.order_id })"],
    ],
  });
  expect(attempted(runs[0]).retries).toHaveLength(2);
  expect(finalState(runs[0])).toMatchObject({
    payments: 1,
    outcome: "unknown",
    reason: "NodeTimeoutError",
  });
});

test("a signal bounds the whole run, and its error reaches the caller", async () => {
  const trace = await traceLesson("failures/time-out", {
    edits: [
      ["timeout: 50", "timeout: 20_000"],
      ['"A123" })', '"A123" }, { signal: AbortSignal.timeout(50) })'],
    ],
  });
  expect(trace.ending).toMatchObject({ error: { name: "TimeoutError" } });
});

test("a caught error is neither retried nor handled", async () => {
  const [run] = (await traceLesson("failures/mistake")).runs;
  expect(attempted(run).retries).toEqual([]);
  expect(pathOf(run)).toBe("lookup_order > cannot_answer");
});

describePython("in Python", () => {
  test.each([
    ["ServiceBusy", 2],
    ["ConnectionError", 2],
    ["TypeError", 0],
    ["TimeoutError", 0],
  ])("by default a %s is retried %i times", async (error, retries) => {
    const { runs } = await traceLesson("failures/main.py", {
      edits: [
        ["retry_on=ServiceBusy,", ""],
        ['ServiceBusy("service busy")', `${error}()`],
      ],
    });
    expect(attempted(runs[0]).retries).toHaveLength(retries);
  });

  test("each timed-out attempt is cancelled, and a key makes them pay once", async () => {
    const trace = await traceLesson("failures/time-out.py", {
      edits: [
        ['refund(state["order_id"]', '$&, key=state["order_id"]'],
        [
          "await asyncio.Event().wait()",
          'try: $&\n    except asyncio.CancelledError: print("cancelled"); raise',
        ],
      ],
    });
    expect(printed(trace).slice(0, -1)).toEqual(Array(3).fill("cancelled"));
    expect(finalState(trace.runs[0])).toMatchObject({ payments: 1 });
  });

  test("a node with a timeout must be async", async () => {
    const { ending } = await traceLesson("failures/time-out.py", {
      edits: [
        ["async def pay", "def pay"],
        ["await refund", "refund"],
      ],
    });
    expect(ending.error.message).toContain("only supported for async nodes");
  });
});
