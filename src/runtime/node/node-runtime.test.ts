import { expect, test } from "vitest";
import { comparable } from "../../trace/comparable.ts";
import { fold } from "../../trace/fold.ts";
import { runToEnd } from "../run-to-end.ts";
import { startInNode } from "./node-runtime.ts";
import { isSelfContained } from "./self-contained.ts";

const run = (source) => runToEnd((listener) => startInNode({ "main.ts": source }, listener));
const printed = async (source) => fold(await run(source)).console.map(({ text }) => text);
const whichProcess = () => printed("console.log(performance.timeOrigin);");

const GRAPH = `import { Annotation, MemorySaver, START, StateGraph } from "@langchain/langgraph";
const graph = new StateGraph(Annotation.Root({ n: Annotation }))
  .addNode("add", ({ n }) => ({ n: n + 1 })).addEdge(START, "add")
  .compile({ checkpointer: new MemorySaver() });
const config = { configurable: { thread_id: "1" } };
console.log(await graph.invoke({ n: 1 }, config));`;

test("a program that follows another in a process gives the trace that it gives alone", async () => {
  const alone = await run(`${GRAPH} // Naming the process gets it one of its own.`);
  const before = await whichProcess();
  await run(`${GRAPH}
    const { config: at } = await graph.getState(config);
    await graph.updateState(at, { n: 7 });
    for (let line = 0; line < 6000; line++) console.log(line);`);
  expect(comparable(await run(GRAPH))).toEqual(comparable(alone));
  expect(await whichProcess()).toEqual(before);
});

test("no program follows one that failed", async () => {
  const before = await whichProcess();
  await run("throw new Error();");
  expect(await whichProcess()).not.toEqual(before);
});

test("nor one that failed and then answered a request", async () => {
  const before = await whichProcess();
  const start = (listener) => startInNode({ "main.ts": `${GRAPH} throw new Error();` }, listener);
  const request = { kind: "invoke", graph: 0, input: { n: 1 } };
  expect(fold(await runToEnd(start, [request])).ending).toEqual({ kind: "finished" });
  expect(await whichProcess()).not.toEqual(before);
});

test("a program that changes a global does so in a process of its own", async () => {
  expect(await printed("Math.random = () => 4; console.log(Math.random());")).toEqual(["4"]);
  expect(await printed("console.log(Math.random() < 1);")).toEqual(["true"]);
});

test.each([
  ["globalThis.left = 1", false],
  ["process.env.KEY", false],
  ["Array.prototype.last", false],
  ["Date.now = () => 0", false],
  ["console.count()", false],
  ['import { EventEmitter } from "events"', false],
  ['await import("node:fs")', false],
  ["fakeModel()", false],
  ['import { z } from "zod"; import "./other.ts"; Date.now === 1', true],
])("%s is self-contained: %s", (source, expected) => {
  expect(isSelfContained({ "main.ts": "", "other.ts": source })).toBe(expected);
});
