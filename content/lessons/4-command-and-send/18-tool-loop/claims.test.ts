import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import {
  outcomeOf,
  pathOf,
  printed,
  traceLesson,
} from "../../../trace-lesson.ts";

const ROUND = "tool_agent > tool_executor > ";
const messagesOf = (run) => run.steps.at(-1).after.messages;

function ask(order: string, recursionLimit: number) {
  const input = { messages: [{ role: "user", content: `Where is ${order}?` }] };
  return { kind: "invoke", graph: "graph", input, recursionLimit } as const;
}

test("two tool calls take five steps, and the lowest limit is 6", async () => {
  const { runs } = await traceLesson("tool-loop/main", {
    requests: [ask("A123", 5), ask("A123", 6), ask("B456", 7), ask("B456", 8)],
  });
  expect(pathOf(runs[0])).toBe(`${ROUND.repeat(2)}tool_agent`);
  expect(pathOf(runs[1])).toBe(`${ROUND.repeat(3)}tool_agent`);
  expect(runs.slice(2).map(outcomeOf)).toEqual([
    "GraphRecursionError",
    "finished",
    "GraphRecursionError",
    "finished",
  ]);
});

test("every call that is kept has a result with its id", async () => {
  const { runs } = await traceLesson("tool-loop/main");
  const fields = messagesOf(runs[1]).map((message) => message.fields);
  const calls = fields.flatMap(({ tool_calls = [] }) => tool_calls);
  expect(calls).toHaveLength(3);
  expect(fields.flatMap(({ tool_call_id }) => tool_call_id ?? [])).toEqual(
    calls.map(({ id }) => id),
  );
});

test("four calls are one task, and failures come back as messages", async () => {
  const trace = await traceLesson("tool-loop/errors");
  expect(pathOf(trace.runs[0])).toBe(`${ROUND}tool_agent`);
  expect(printed(trace).map((line) => line.split(":")[0])).toEqual([
    "success",
    "error",
    "error",
    "error",
  ]);
});

test("with handleToolErrors off, a failure ends the run", async () => {
  const { runs } = await traceLesson("tool-loop/errors", {
    edits: [
      ["ToolNode(tools)", "ToolNode(tools, { handleToolErrors: false })"],
    ],
  });
  expect(runs[0]?.outcome?.kind).toBe("failed");
});

test("testing the history repeats the answer while the executor idles", async () => {
  const [run] = (await traceLesson("tool-loop/mistake")).runs;
  const texts = messagesOf(run).map(({ fields }) => fields.content);
  expect(texts.slice(3)).toEqual(Array(12).fill("It is in Leeds."));
  expect(run?.steps[4]?.nodes).toEqual(["tool_executor"]);
  expect(run?.steps[4]?.after).toEqual(run?.steps[4]?.before);
});

test("testing the reply mends the mistake", async () => {
  const { runs } = await traceLesson("tool-loop/mistake", {
    edits: [["[...messages, reply].some(hasCalls)", "hasCalls(reply)"]],
  });
  expect(pathOf(runs[0])).toBe(`${ROUND}tool_agent`);
});

test("a leftover router on a stale key pulls the run back from END", async () => {
  const router = `(s) => (s.rounds > 0 ? "tool_executor" : END)`;
  const { runs } = await traceLesson("tool-loop/main", {
    edits: [
      [".compile()", `.addConditionalEdges("tool_agent", ${router}).compile()`],
    ],
  });
  expect(outcomeOf(runs[0])).toBe("GraphRecursionError");
});

describePython("in Python", () => {
  test("bad arguments are a message by default, and an error when handling is off", async () => {
    const { runs } = await traceLesson("tool-loop/errors.py", {
      edits: [
        [/.*"P9"}},\n/, ""],
        ["errors=True))", "errors=False))"],
      ],
    });
    expect(runs.map(outcomeOf)).toEqual(["finished", "ToolInvocationError"]);
  });
});
