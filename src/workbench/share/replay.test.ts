import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readLink, writeLink } from "../../learner/share/link.ts";
import { startInNode } from "../../runtime/node/node-runtime.ts";
import { Bench } from "../stores/bench.ts";
import { linkExample } from "./link-example.ts";
import { replay } from "./replay.ts";
import { snapshotOf } from "./snapshot.ts";

const files = {
  "main.ts": `import { START, StateGraph, StateSchema, MemorySaver, interrupt } from "@langchain/langgraph";
import { z } from "zod";
export const graph = new StateGraph(new StateSchema({ n: z.number() }))
  .addNode("ask", ({ n }) => ({ n: n + interrupt("add?") }))
  .addNode("double", ({ n }) => ({ n: n * 2 }))
  .addEdge(START, "ask").addEdge("ask", "double")
  .compile({ checkpointer: new MemorySaver() });`,
};
const loaders = { builtin: async () => ({ id: "builtin", warmUp() {}, start: startInNode }) };
const benches = [];
const setItem = vi.fn();

beforeEach(() => {
  vi.stubGlobal("localStorage", { getItem: () => null, setItem });
  vi.stubGlobal("requestAnimationFrame", (callback) => setTimeout(callback, 16));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
});
afterEach(() => {
  benches.splice(0).forEach((bench) => bench.stop());
  vi.unstubAllGlobals();
});

function benchOf(example) {
  benches.push(new Bench("test", [example], { loaders }));
  return benches.at(-1);
}
function open(shared) {
  const link = readLink(writeLink(shared).fragment);
  const bench = benchOf(linkExample(link));
  return { bench, desk: bench.desk.value, outcome: replay(bench, link.shared) };
}
async function check(bench) {
  bench.check();
  await vi.waitUntil(() => !bench.desk.value.checker.checking.value, { timeout: 50_000 });
}
const results = ({ trace }) => trace.value.runs.map(({ steps }) => steps.at(-1).after.n);
const invoke = { kind: "invoke", graph: 0, input: { n: 1 } };

test("a new input, an answer and a fork are repeated, and shared again as they came", async () => {
  const actions = [
    invoke,
    { kind: "resume", run: 0, answers: [2] },
    { kind: "fork", run: 1, step: 1, update: { n: 50 } },
  ];
  const shared = { files, actions, at: { run: 1, step: 1 } };
  const { desk, outcome } = open(shared);
  expect(await outcome).toBe("arrived");
  expect(results(desk)).toEqual([1, 6, 100]);
  expect(desk.cursor.position.value.step.after).toEqual({ n: 3 });
  expect(snapshotOf(desk)).toEqual(shared);
});

test("the runs that Check made travel too", async () => {
  const script = [{ invoke: { n: 4 } }, { resume: [1] }];
  const checks = [{ title: {}, script, expect: [{ state: { n: 0 } }] }];
  const recording = { events: [] };
  const sender = benchOf({ name: "a", program: files, recording, exercise: { id: "a", checks } });
  await check(sender);
  const { desk, outcome } = open(snapshotOf(sender.desk.value));
  expect(await outcome).toBe("arrived");
  expect(results(desk)).toEqual([4, 10]);
  expect(desk.cursor.position.value.step.after).toEqual({ n: 10 });
});

test.each([
  ["graph", { actions: [{ ...invoke, graph: 7 }] }],
  ["step", { actions: [invoke], at: { run: 0, step: 9 } }],
])("a link that names a missing %s says so", async (_, fields) => {
  expect(await open({ files, ...fields }).outcome).toBe("missed");
});

test("Stop ends the replay", async () => {
  const { bench, desk, outcome } = open({ files, actions: [invoke] });
  bench.stop();
  expect(await outcome).toBe("interrupted");
  expect(results(desk)).toEqual([]);
});

test("passing a link's exercise marks no progress", async () => {
  const exercise = { task: "", cases: [{ input: { n: 1 }, outcome: "paused" }] };
  const bench = benchOf(linkExample(writeLink({ files, exercise })));
  await check(bench);
  expect(bench.desk.value.checker.passed.value).toBe(true);
  expect(setItem).not.toHaveBeenCalled();
});
