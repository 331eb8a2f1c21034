import { describe, expect, test } from "vitest";
import { conformancePrograms } from "../../runtime/node/conformance.ts";
import { recordProgram } from "../../runtime/node/record.ts";
import { fold } from "../../trace/fold.ts";
import { allRuns, findStep, runStateOf } from "../../trace/select.ts";

const HEAD = `import * as lg from "@langchain/langgraph"; import { z } from "zod";
const { Command, END, MemorySaver, Send, START, StateGraph, interrupt } = lg;
const state = (reducer = (a, b) => a.concat(b)) => new lg.StateSchema({
  n: z.any(), log: new lg.ReducedValue(z.array(z.any()).default(() => []), { reducer }) });
const thread = { configurable: { thread_id: "t" } };
`;

const record = async (source, requests) =>
  fold((await recordProgram({ "main.ts": HEAD + source }, requests)).events);
const conformance = async (name) =>
  fold((await recordProgram(conformancePrograms().get(name))).events);
const path = (run) => run.steps.map(({ nodes }) => nodes.join());
const taskOf = (run, node, visit) => findStep(run, node, visit).tasks.find((t) => t.node === node);

describe.concurrent("the recorder", () => {
  test("gives the topology, and each task's input, update and route", async () => {
    const [run] = (await conformance("branch-and-loop")).runs;
    expect(run.graph.edges).toContainEqual({
      from: "heat",
      to: "pour",
      kind: "conditional",
      label: "yes",
    });
    expect(path(run)).toEqual(["", "heat", "heat", "heat", "pour"]);
    expect(taskOf(run, "heat", 2).input).toEqual({ degrees: 50, readings: [20] });
    expect(taskOf(run, "heat", 2).update).toEqual({ degrees: 80, readings: [50] });
    expect(taskOf(run, "heat", 3).routes).toMatchObject([
      { router: "boiling", labels: ["yes"], to: [{ node: "pour", send: false }] },
    ]);
    expect(run.steps.at(-1).after).toEqual({ degrees: 110, readings: [20, 50, 80] });
  });

  test("keeps the very chunks that the program's own stream received", async () => {
    const trace = await conformance("branch-and-loop");
    const received = trace.console.filter(({ text }) => text.startsWith("["));
    const kept = trace.runs[0].steps.flatMap(({ chunks }) => chunks);
    expect(received).toHaveLength(8);
    expect(kept.map(({ mode, value }) => JSON.stringify([mode, value]))).toEqual(
      received.map(({ text }) => text),
    );
  });

  test("gives gotos, Sends with payloads, waiting joins and the real merge order", async () => {
    const [run] = (await conformance("send-and-join")).runs;
    const [goto] = taskOf(run, "take_order").routes;
    expect(goto.router).toBeUndefined();
    expect(goto.to.map(({ node, payload }) => [node, payload])).toEqual([
      ["cook", { dish: "麻婆豆腐" }],
      ["cook", { dish: "小笼包 🥟" }],
      ["lay_table", undefined],
    ]);
    const fanOut = findStep(run, "cook");
    expect(fanOut.merged.flatMap(({ update }) => update.table)).toEqual(fanOut.after.table);
    expect(fanOut.merged[0].node).toBe("lay_table");
    expect(fanOut.waiting).toEqual([{ node: "serve", arrived: ["cook"], missing: ["brew_tea"] }]);
    expect(taskOf(run, "serve").trigger).toEqual({ kind: "join", sources: ["cook", "brew_tea"] });
  });

  test("gives interrupts, and the answers that a resumed task got", async () => {
    const trace = await conformance("parallel-interrupts");
    const [first, second] = trace.runs;
    expect(first.outcome.interrupts.map(({ value }) => value)).toEqual([
      "ask_tenant?",
      "ask_landlord?",
    ]);
    expect(first.steps.at(-1).committed).toBe(false);
    expect(second.resumed).toBe(true);
    expect(taskOf(second, "ask_tenant").answers).toEqual(["ask_tenant? yes"]);
    expect(runStateOf(trace)).toBe("done");
  });

  test("nests subgraph runs under their tasks, and shows Command.PARENT as a jump", async () => {
    const trace = await conformance("subgraph");
    expect(allRuns(trace).map((run) => [run.namespace.join(), run.outcome.kind])).toEqual([
      ["", "finished"],
      ["depot", "finished"],
      ["", "finished"],
      ["depot", "escalated"],
      ["freight", "finished"],
    ]);
    expect(taskOf(trace.runs[1], "depot").routes).toMatchObject([{ to: [{ node: "freight" }] }]);
    expect(taskOf(trace.runs[1], "depot").update).toEqual({ label: "heavy" });
  });

  test("gives a functional run's tasks, and marks those that a resume reuses", async () => {
    const [first, second] = (await conformance("functional-api")).runs;
    expect(path(first)).toEqual(["", "booking,quote"]);
    expect(taskOf(first, "quote")).toMatchObject({ status: "done", input: [3], returned: 240 });
    expect(first.streamModes).toEqual(["custom"]);
    expect(first.steps[1].chunks[0]).toMatchObject({
      mode: "custom",
      value: "quoting for 3 rooms",
    });
    expect(taskOf(second, "quote").status).toBe("reused");
    expect(second.steps.at(-1).after).toEqual({ price: 240, accepted: true });
  });

  test("gives retries, handled errors and an uncaught error's line", async () => {
    const trace = await conformance("failures");
    const [run, failed] = trace.runs;
    expect(taskOf(run, "dial").retries.map(({ message }) => message)).toEqual(["busy 1", "busy 2"]);
    expect(
      findStep(run, "redial").tasks.map(({ status, trigger }) => [status, trigger.kind]),
    ).toEqual([
      ["failed", "edge"],
      ["done", "error"],
    ]);
    const lines = conformancePrograms().get("failures")["main.ts"].split("\n");
    expect(lines[failed.outcome.error.location.line - 1]).toContain("throw new RangeError");
  });

  test("keeps undeclared keys, and blames a mutation on the node or reducer that made it", async () => {
    const { runs } = await record(`
      await new StateGraph(state()).addNode("a", async () => { await null; return { typo: 1 }; })
        .addNode("b", (s) => { s.log.push("b"); s.n = 2; })
        .addEdge(START, "a").addEdge(START, "b").compile().invoke({ n: 1 });
      await new StateGraph(state((a, b) => { a.push(...b); return a; }))
        .addNode("a", () => ({ log: ["a"] })).addEdge(START, "a").compile().invoke({ n: 1 });`);
    expect(taskOf(runs[0], "a")).toMatchObject({ returned: { typo: 1 }, writes: [], mutated: [] });
    expect(taskOf(runs[0], "b").mutated).toEqual(["n", "log"]);
    expect(runs[0].steps.map(({ after }) => after.log)).toEqual([[], ["b"]]);
    expect(runs[1].steps.map((step) => step.mutatedByReducer)).toEqual([[], ["log"]]);
    expect(taskOf(runs[1], "a").mutated).toEqual([]);
  });

  test("keeps a label that the path map lacks, refused input, and breakpoints", async () => {
    const { runs } = await record(`
      const two = () => new StateGraph(state()).addNode("a", () => ({})).addNode("b", () => ({})).addEdge(START, "a");
      await two().addConditionalEdges("a", () => "lost", ["b"]).compile().invoke({ n: 1 }).catch(() => {});
      await two().addEdge("a", "b").compile().invoke({ log: "no list" }).catch(() => {});
      for (const at of [{ interruptBefore: ["b"] }, { interruptAfter: ["a"] }])
        await two().addEdge("a", "b").compile({ checkpointer: new MemorySaver(), ...at }).invoke({ n: 1 }, thread);
      await two().addEdge("a", "b").compile({ checkpointer: new MemorySaver() }).invoke({ n: 1 }, { ...thread, durability: "exit" });`);
    expect(taskOf(runs[0], "a").routes).toMatchObject([{ labels: ["lost"], to: [] }]);
    expect(runs[1]).toMatchObject({ steps: [], outcome: { kind: "failed" } });
    expect(runs[2].outcome).toEqual({ kind: "paused", interrupts: [], next: ["b"] });
    expect(runs[3].outcome).toEqual({ kind: "paused", interrupts: [], next: ["b"] });
    expect(path(runs[4])).toEqual(["", "a", "b"]);
  });

  test("answers requests to invoke, resume and fork", async () => {
    const { runs } = await record(
      `export const graph = new StateGraph(state()).addNode("double", (s) => ({ n: s.n * 2 }))
        .addNode("ask", (s) => ({ log: [s.n, interrupt("ok?")] }))
        .addEdge(START, "double").addEdge("double", "ask").compile({ checkpointer: new MemorySaver() });`,
      [
        { kind: "invoke", graph: "graph", input: { n: 2 } },
        ({ runs }) => ({
          kind: "resume",
          run: 0,
          answers: { [runs[0].outcome.interrupts[0].id]: false },
        }),
        ({ runs }) => ({
          kind: "fork",
          run: 0,
          checkpoint: runs[0].steps[1].checkpoint,
          update: { n: 9 },
        }),
        ({ runs }) => ({
          kind: "resume",
          run: 2,
          answers: { [runs[2].outcome.interrupts[0].id]: "yes" },
        }),
        { kind: "invoke", graph: 0, input: { n: 1 }, recursionLimit: 1 },
      ],
    );
    expect(runs.map(({ outcome }) => outcome.kind)).toEqual([
      "paused",
      "finished",
      "paused",
      "finished",
      "failed",
    ]);
    expect(runs[1].steps.at(-1).after.log).toEqual([4, false]);
    expect(runs[3].steps.at(-1).after.log).toEqual([9, "yes"]);
  });

  test.for(["log: [s.n]", "n: [...s.n, 0]"])(
    "stores a list grown by %s in linear space",
    async (update) => {
      const input = update.startsWith("n") ? "[]" : "0";
      const sizeOf = async (steps) => {
        const source = `let left = ${steps}; await new StateGraph(state()).addNode("a", (s) => ({ ${update} }))
        .addEdge(START, "a").addConditionalEdges("a", () => (--left ? "a" : END))
        .compile().invoke({ n: ${input} }, { recursionLimit: 1000 });`;
        const { events } = await recordProgram({ "main.ts": HEAD + source });
        expect(fold(events).runs[0].steps).toHaveLength(steps + 1);
        return JSON.stringify(events).length;
      };
      expect((await sizeOf(600)) / (await sizeOf(60))).toBeLessThan(11);
    },
  );
});

test.each([
  [1000, "s.n[500] = -1", ["n"]],
  [1001, "s.n[500] = -1", []],
  [1001, "s.n[1000] = -1", ["n"]],
  [1001, "s.n.splice(500, 0, -1)", ["n"]],
])("in a list of %i, %s is in the snapshot, and blamed for %j", async (length, change, blamed) => {
  const { runs } = await record(`await new StateGraph(state())
    .addNode("a", (s) => { ${change}; return {}; }).addEdge(START, "a").compile()
    .invoke({ n: Array.from({ length: ${length} }, (_, i) => i) });`);
  expect(taskOf(runs[0], "a").mutated).toEqual(blamed);
  expect(runs[0].steps.at(-1).after.n).toContain(-1);
});
