import { expect, test } from "vitest";
import { recordProgram } from "../../runtime/node/record.ts";
import { fold } from "../fold.ts";
import { writesByKey } from "./key-writes.ts";
import { conversationOf, messageOf } from "./messages.ts";
import { whyTasksRan } from "./reasons.ts";
import { whyRunEnded } from "./run-end.ts";
import { stepBudget } from "./step-budget.ts";

const PRELUDE = `
import { Annotation, Command, END, entrypoint, interrupt, MemorySaver, MessagesAnnotation, Overwrite, Send, START, StateGraph, task } from "@langchain/langgraph";
const State = Annotation.Root({ x: Annotation(), log: Annotation({ reducer: (a, b) => a.concat(b), default: () => [] }), bare: Annotation({ reducer: (a, b) => a.concat(b) }) });
const nodes = (...names) => names.reduce((g, name) => g.addNode(name, () => ({ log: [name] })), new StateGraph(State));
const thread = (id, more) => ({ configurable: { thread_id: id }, ...more });
const saved = () => ({ checkpointer: new MemorySaver() });
`;

async function runsOf(source: string) {
  const trace = fold((await recordProgram({ "main.ts": PRELUDE + source })).events);
  expect(trace.ending).toEqual({ kind: "finished" });
  return trace.runs;
}

const why = (step) =>
  Object.fromEntries(
    whyTasksRan(step).map(({ tasks, reasons }) => [tasks.map(({ node }) => node).join(), reasons]),
  );

test("edges, labels, gotos, Sends, joins and deferred nodes each give their reason", async () => {
  const [mixed, joined, stuck, parent] = await runsOf(`
    function pick() { return [new Send("w", { x: 1 }), "left", new Send("w", { x: 2 })]; }
    await nodes("a", "c", "w").addNode("b", () => new Command({ goto: ["c", new Send("w", { x: 3 })] }))
      .addNode("last", () => ({}), { defer: true })
      .addEdge(START, "a").addEdge(START, "b").addEdge("a", "c").addEdge("a", "last").addEdge("last", END)
      .addConditionalEdges("a", pick, { left: "c", w: "w" }).compile().invoke({});
    const uneven = () => nodes("a", "b", "b2", "j").addEdge(START, "a").addEdge(START, "b").addEdge(["a", "b2"], "j");
    await uneven().addEdge("b", "b2").addEdge("b2", "j").compile().invoke({});
    await uneven().addConditionalEdges("b", () => []).compile().invoke({});
    const inner = nodes().addNode("leave", () => new Command({ graph: Command.PARENT, goto: "after" })).addEdge(START, "leave").compile();
    await nodes().addNode("sub", inner, { ends: ["after"] })
      .addNode("after", () => { throw new Error("no"); }, { errorHandler: () => ({}) }).addEdge(START, "sub").compile().invoke({});
  `);
  expect(why(mixed.steps[1])).toEqual({ "a,b": [{ id: "edge", from: ["__start__"] }] });
  expect(why(mixed.steps[2])).toEqual({
    c: [
      { id: "edge", from: ["a"] },
      { id: "route", from: "a", router: "pick", label: "left" },
      { id: "goto", from: "b" },
    ],
    "w,w": [{ id: "send", from: "a", routed: true, router: "pick" }],
    w: [{ id: "send", from: "b", routed: false }],
  });
  const sentByB = whyTasksRan(mixed.steps[2]).find(({ reasons }) => reasons[0].from === "b");
  expect(sentByB.tasks[0].input).toEqual({ x: 3 });
  expect(why(mixed.steps[3])).toEqual({ last: [{ id: "edge", from: ["a"] }, { id: "deferred" }] });
  expect(whyRunEnded(mixed)).toEqual({ id: "reached-end", nodes: ["last"] });
  expect(why(joined.steps[3])).toEqual({
    j: [
      { id: "edge", from: ["b2"] },
      { id: "join", from: ["a", "b2"] },
    ],
  });
  expect(whyRunEnded(stuck)).toEqual({ id: "dead-end", nodes: ["a", "b"] });
  expect(Object.values(why(parent.steps[2]))).toEqual([
    [{ id: "parent-goto", from: "sub", inner: "leave" }],
    [{ id: "error-handler", from: "after" }],
  ]);
  expect(whyRunEnded(parent.steps[1].tasks[0].subgraphRuns[0])).toEqual({ id: "escalated" });
});

test("a resumed run tells answered, reused, restored and called tasks apart", async () => {
  const [paused, answered, held, restored, sent, , replayed] = await runsOf(`
    const asks = nodes("calm").addNode("ask", () => ({ x: interrupt("?") })).addEdge(START, "ask").addEdge(START, "calm").compile(saved());
    await asks.invoke({}, thread("1"));
    await asks.invoke(new Command({ resume: 1 }), thread("1"));
    const stops = nodes("a", "b").addEdge(START, "a").addEdge("a", "b").compile({ ...saved(), interruptBefore: ["b"] });
    await stops.invoke({}, thread("1"));
    await stops.invoke(null, thread("1"));
    await stops.invoke(new Command({ goto: "a" }), thread("1"));
    const twice = task("twice", (n) => n * 2);
    const flow = entrypoint({ name: "flow", ...saved() }, async (n) => (await twice(n)) + interrupt("?"));
    await flow.invoke(2, thread("1"));
    await flow.invoke(new Command({ resume: 1 }), thread("1"));
  `);
  expect(whyRunEnded(paused)).toEqual({ id: "interrupted", nodes: ["ask"] });
  expect(writesByKey(paused.steps[1]).get("log").how).toBe("unapplied");
  expect(why(answered.steps[1])).toEqual({ ask: [{ id: "answered" }], calm: [{ id: "reused" }] });
  expect(whyRunEnded(held)).toEqual({ id: "breakpoint", nodes: ["b"] });
  expect(why(restored.steps[1])).toEqual({ b: [{ id: "restored" }] });
  expect(why(sent.steps[1])).toEqual({ a: [{ id: "caller-goto" }] });
  expect(why(replayed.steps[1])).toEqual({
    flow: [{ id: "answered" }],
    twice: [{ id: "call", from: "flow" }, { id: "reused" }],
  });
  expect(whyRunEnded(replayed)).toEqual({ id: "returned" });
});

test("writes are listed in the order merged, with those an Overwrite discarded", async () => {
  const runs = await runsOf(`
    const together = (updates) => Object.entries(updates)
      .reduce((g, [name, update]) => g.addNode(name, () => update).addEdge(START, name), nodes()).compile().invoke({}).catch(() => {});
    await together({ n2: { log: ["n2"], x: 1 }, n10: { log: ["n10"] }, B: { log: ["B"] } });
    await together({ a: { log: ["a"] }, b: { log: new Overwrite(["b"]) }, c: { log: ["c"] } });
    await together({ a: { bare: new Overwrite(["a"]) }, b: { bare: ["b"] } });
    await together({ a: { x: 1, log: ["a"] }, b: { x: 1, log: ["b"] } });
  `);
  const story = (run, key) => {
    const { how, writes } = writesByKey(runs[run].steps[1]).get(key);
    return [how, writes.filter(({ discarded }) => !discarded).map(({ task }) => task.node)];
  };
  expect(story(0, "log")).toEqual(["merged", runs[0].steps[1].after.log]);
  expect(story(0, "x")).toEqual(["replaced", ["n2"]]);
  expect(story(1, "log")).toEqual(["overwritten", runs[1].steps[1].after.log]);
  expect(story(2, "bare")).toEqual(["merged", runs[2].steps[1].after.bare]);
  expect([story(3, "x"), story(3, "log")[0]]).toEqual([["conflict", ["a", "b"]], "unapplied"]);
});

test("a run fails exactly when its steps need more than its limit, however it began", async () => {
  const runs = await runsOf(`
    const line = (options) => nodes("b", "c", "d").addNode("a", (s) => ({ x: s.x && interrupt("?") }))
      .addEdge(START, "a").addEdge("a", "b").addEdge("b", "c").addEdge("c", "d").compile({ ...saved(), ...options });
    for (const recursionLimit of [1, 2, 3, 4, 5]) {
      const attempt = (graph, input, config = thread("1")) => graph.invoke(input, { ...config, recursionLimit }).catch(() => {});
      const after = async (graph, input) => (await graph.invoke(input, thread("1")), graph);
      await attempt(line(), {});
      await attempt(await after(line(), {}), {});
      await attempt(await after(line(), { x: 1 }), new Command({ resume: 1 }));
      await attempt(await after(line({ interruptBefore: ["a"] }), {}), null);
      await attempt(await after(line(), {}), new Command({ goto: "a", update: { x: 0 } }));
      const past = await after(line(), {});
      const first = (await Array.fromAsync(past.getStateHistory(thread("1")))).find(({ next }) => next[0] === "a");
      await attempt(past, null, first.config);
      await attempt(past, null, await past.updateState(first.config, { x: 0 }));
      await attempt(entrypoint("flow", () => 1), 1);
    }
  `);
  const limited = runs.filter(({ recursionLimit }) => recursionLimit <= 5);
  expect(limited).toHaveLength(40);
  const overLimit = (step) => stepBudget(step).needed > stepBudget(step).limit;
  expect(limited.map((run, index) => [index, run.steps.filter(overLimit).length])).toEqual(
    limited.map((run, index) => [index, whyRunEnded(run).id === "out-of-steps" ? 1 : 0]),
  );
});

test("messages read the same as classes and as plain objects", async () => {
  const [{ steps }] = await runsOf(`
    const reply = { role: "assistant", content: [{ type: "text", text: "Looking" }], tool_calls: [{ id: "1", name: "find", args: { q: "tea" } }] };
    await new StateGraph(MessagesAnnotation).addNode("a", () => ({ messages: [reply, { role: "tool", tool_call_id: "1", content: "found" }] }))
      .addEdge(START, "a").compile().invoke({ messages: [{ role: "user", content: "Hi" }] });
  `);
  const said = [
    {
      role: "ai",
      content: ["Looking"],
      toolCalls: [{ id: "1", name: "find", args: { q: "tea" } }],
    },
    { role: "tool", content: ["found"], answers: "1" },
  ];
  expect(conversationOf(steps[1].tasks[0].update.messages).map(messageOf)).toMatchObject(said);
  expect(conversationOf(steps[1].after.messages).map(messageOf)).toMatchObject([
    { role: "human" },
    ...said,
  ]);
  expect(
    [[], [{ role: "user" }], [{ role: "admin", content: "x" }], "Hi"].filter(conversationOf),
  ).toEqual([]);
});
