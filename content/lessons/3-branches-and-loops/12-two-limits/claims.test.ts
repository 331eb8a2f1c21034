import {
  END,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { expect, test } from "vitest";
import { z } from "zod";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { findings } from "../../../../src/trace/findings/index.ts";
import {
  finalState,
  outcomeOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

const invoke = (input, recursionLimit?) => ({
  kind: "invoke",
  graph: "graph",
  input: { question: "free gift", ...input },
  recursionLimit,
});
const builder = () => new StateGraph(new StateSchema({ n: z.number() }));

test("four steps need a limit of five", async () => {
  expect(printed(await traceLesson("two-limits/main"))).toEqual([
    "limit 2: did not finish",
    "limit 4: did not finish",
    "limit 5: found",
  ]);
});

test("the preset covers the worst path, and a caller may override it but not the budget", async () => {
  const { runs } = await traceLesson("two-limits/preset", {
    requests: [invoke({}, 3), invoke({ max_attempts: 4 })],
  });
  expect(runs[0].recursionLimit).toBe(9);
  expect(finalState(runs[0])).toMatchObject({
    status: "exhausted",
    attempts: 3,
  });
  expect(outcomeOf(runs[1])).toBe("GraphRecursionError");
  expect(runs[2].outcome).toMatchObject({
    error: { message: expect.stringContaining("max_attempts") },
  });
});

test("watching the steps left ends normally, and wastes no round", async () => {
  const { runs } = await traceLesson("two-limits/graceful", {
    requests: [3, 7].map((limit) => invoke({ max_attempts: 10 }, limit)),
  });
  expect(runs.map(outcomeOf)).toEqual(["finished", "finished", "finished"]);
  expect(runs.map(finalState)).toMatchObject(
    [2, 1, 3].map((attempts) => ({ status: "out_of_steps", attempts })),
  );
});

test("a limit inside configurable is ignored, and works at the top", async () => {
  const trace = await traceLesson("two-limits/mistake");
  expect(trace.runs[0].recursionLimit).toBe(25);
  expect(findings(trace)).toMatchObject([{ id: "limit-misplaced" }]);
  const mended = await traceLesson("two-limits/mistake", {
    edits: [["configurable: { recursionLimit: 40 }", "recursionLimit: 40"]],
  });
  expect(mended.runs[0].steps.slice(1)).toHaveLength(30);
  expect(printed(mended)).toEqual(["exhausted"]);
});

test("withConfig leaves the first graph as it was", async () => {
  const graph = builder()
    .addNode("a", () => ({ n: 1 }))
    .addEdge(START, "a")
    .compile();
  const limited = graph.withConfig({ recursionLimit: 1 });
  await expect(limited.invoke({ n: 0 })).rejects.toThrow("limit of 1");
  expect(await graph.invoke({ n: 0 })).toEqual({ n: 1 });
});

test("parallel nodes and retries share one step", async () => {
  let tries = 0;
  function flaky() {
    if (++tries < 3) throw new Error("busy");
    return { n: tries };
  }
  const retryPolicy = { initialInterval: 1, jitter: false, logWarning: false };
  const graph = builder()
    .addNode("a", flaky, { retryPolicy })
    .addNode("b", () => ({}))
    .addEdge(START, "a")
    .addEdge(START, "b")
    .compile();
  expect(await graph.invoke({ n: 0 }, { recursionLimit: 2 })).toEqual({ n: 3 });
});

test("on a saved thread the step carries on, and the limit starts afresh", async () => {
  const graph = builder()
    .addNode("a", (_, config) => ({ n: config.metadata.langgraph_step }))
    .addEdge(START, "a")
    .addEdge("a", END)
    .compile({ checkpointer: new MemorySaver() });
  const config = { recursionLimit: 2, configurable: { thread_id: "1" } };
  expect(await graph.invoke({ n: 0 }, config)).toEqual({ n: 1 });
  expect(await graph.invoke({ n: 0 }, config)).toEqual({ n: 4 });
});

describePython("in Python", () => {
  test("the model rejects a budget that the preset does not cover", async () => {
    const { runs } = await traceLesson("two-limits/preset.py", {
      requests: [invoke({ max_attempts: 4 })],
    });
    expect(outcomeOf(runs[1])).toBe("ValidationError");
  });

  test("RemainingSteps wastes no round, and starts afresh on a saved thread", async () => {
    const { runs } = await traceLesson("two-limits/graceful.py", {
      edits: [
        [
          "from langgraph.graph",
          "from langgraph.checkpoint.memory import InMemorySaver\n$&",
        ],
        ["compile()", 'compile(InMemorySaver()).with_config(thread_id="1")'],
      ],
      requests: [3, 7].map((limit) => ({
        ...invoke({ attempts: 0, max_attempts: 10 }, limit),
        thread: "1",
      })),
    });
    expect(runs.map(({ thread }) => thread)).toEqual(["1", "1", "1"]);
    expect(runs.map(outcomeOf)).toEqual(["finished", "finished", "finished"]);
    expect(runs.map(finalState)).toMatchObject(
      [2, 1, 3].map((attempts) => ({ status: "out_of_steps", attempts })),
    );
  });
});
