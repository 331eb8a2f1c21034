import { expect, test } from "vitest";
import { recordProgram } from "../runtime/node/record.ts";
import { fold } from "../trace/fold.ts";
import { predict } from "./prediction.ts";
import { fromExample } from "./prose-context.ts";

const { events } = await recordProgram({
  "main.ts": `
import { Annotation, entrypoint, MemorySaver, START, StateGraph } from "@langchain/langgraph";
const State = Annotation.Root({
  log: Annotation({ reducer: (a, b) => [...a, ...b], default: () => [] }),
  note: Annotation(),
  blank: Annotation(),
});
const graph = new StateGraph(State)
  .addNode("a", () => ({ log: ["a"], blank: undefined }))
  .addNode("b", () => ({ log: ["b"] }))
  .addNode("c", () => ({ log: ["c"] }))
  .addEdge(START, "a")
  .addConditionalEdges("a", (state) => (state.log.length < 2 ? "a" : ["c", "b"]))
  .compile();
await graph.invoke({});
await graph.invoke({}, { recursionLimit: 1 }).catch(() => {});
await entrypoint("wrap", async (word) => [word]).invoke("hi");
let isUp = false;
const flaky = new StateGraph(State)
  .addNode("calm", () => ({ log: ["calm"] }))
  .addNode("shaky", async () => {
    await new Promise((resolve) => setTimeout(resolve));
    if (!isUp) throw new Error("down");
  })
  .addEdge(START, "calm")
  .addEdge(START, "shaky")
  .compile({ checkpointer: new MemorySaver() });
const thread = { configurable: { thread_id: "1" } };
await flaky.invoke({}, thread).catch(() => (isUp = true));
await flaky.invoke(null, thread);`,
});
const trace = fold(events);

test.each([
  [{ ask: "value", of: "log", node: "a", visit: 2, wrong: [[]] }, '["a", "a"]', 2],
  [{ ask: "value", of: "note", at: "input", wrong: [null] }, undefined, 0],
  [{ ask: "length", of: "log", at: "end", wrong: [1] }, "4", 3],
  [{ ask: "path", wrong: ["a > b"] }, "a → a → b, c", 3],
  [{ ask: "next", node: "a", visit: 2, wrong: ["END"] }, "b, c", 3],
  [{ ask: "next", node: "b", wrong: ["c"] }, "END", 3],
  [{ ask: "visits", node: "a", wrong: [1] }, "2", 2],
  [{ ask: "outcome", wrong: ["paused"] }, "finished", 3],
  [{ ask: "outcome", run: 2, wrong: ["finished"] }, "GraphRecursionError", 1],
  [{ ask: "returned", run: 3, wrong: ["hi"] }, '["hi"]', 1],
])("the trace answers %j", (question, text, stepIndex) => {
  const { options, step } = predict(trace, question);
  expect(options.filter(({ right }) => right)).toEqual([{ text, right: true }]);
  expect(step.index).toBe(stepIndex);
});

test("a reused result is no visit, as in an exercise's checks", () => {
  const visits = (node) =>
    predict(trace, { ask: "visits", run: 5, node, wrong: [2] }).options.find(({ right }) => right);
  expect(trace.runs[4].steps.at(-1).tasks).toMatchObject([
    { node: "calm", status: "reused" },
    { node: "shaky", status: "done" },
  ]);
  expect(visits("calm").text).toBe("0");
  expect(visits("shaky").text).toBe("1");
});

test("the order of the options does not depend on the author's", () => {
  const { options } = predict(trace, { ask: "visits", node: "a", wrong: [10, 1, 3] });
  expect(options.map(({ text }) => text)).toEqual(["1", "2", "3", "10"]);
});

test.each([
  [{ ask: "path", wrong: ["a>a>c,b"] }, "is the right answer"],
  [{ ask: "value", of: "note", at: "end", wrong: [undefined] }, "is the right answer"],
  [{ ask: "value", of: "blank", at: "end", wrong: [undefined] }, "is the right answer"],
  [{ ask: "visits", node: "a", wrong: ["2"] }, "is the right answer"],
  [{ ask: "visits", node: "a", wrong: [1, 1] }, "given twice"],
  [{ ask: "path", wrong: [] }, "at least one wrong option"],
  [{ ask: "colour", wrong: [1] }, 'unknown ask "colour"'],
  [{ ask: "visits", node: "z", wrong: [1] }, 'unknown node "z"; expected one of a, b, c'],
  [
    { ask: "next", node: "a", visit: 3, wrong: ["b"] },
    'no visit 3 to "a"; its steps are a > a > b, c',
  ],
  [{ ask: "next", wrong: ["b"] }, "name a step"],
  [{ ask: "next", at: "end", run: 2, wrong: ["b"] }, "did not reach END"],
  [{ ask: "path", run: 6, wrong: ["b"] }, "there is no run 6"],
  [{ ask: "returned", wrong: [1] }, "a finished run of an entrypoint"],
  [{ ask: "value", of: "logs", at: "end", wrong: [1] }, 'unknown key "logs"'],
  [{ ask: "length", of: "note", at: "end", wrong: [1] }, "is not a list"],
])("%j is refused", (question, reason) => {
  expect(() => predict(trace, question)).toThrow(reason);
});

test("a mistake in the prose names its file and program", () => {
  const prose = { lang: "en", file: "loop/en.mdx", examples: [{ name: "main", trace }] };
  const ask = (example) => predict(example.trace, { ask: "path", run: 9, wrong: ["a"] });
  expect(() => fromExample(prose, undefined, ask)).toThrow(
    "loop/en.mdx, about main.ts: there is no run 9",
  );
  expect(() => fromExample(prose, "other", ask)).toThrow('loop/en.mdx: unknown program "other"');
});
