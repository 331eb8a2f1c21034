import { expect, test } from "vitest";
import { recordProgram } from "../../runtime/node/record.ts";
import { compareRuns, counterpartOf, keyPairs } from "../../trace/compare.ts";
import { fold } from "../../trace/fold.ts";
import { historyOf } from "../../trace/history.ts";
import { questionsOf } from "../../trace/questions.ts";
import { requestFor } from "./action.ts";

const HEAD = `import { StateGraph, StateSchema, ReducedValue, MessagesValue, MemorySaver, Command, Send, START, END, interrupt } from "@langchain/langgraph";
import { z } from "zod";
const State = new StateSchema({ n: z.number().describe("A count").default(0), tone: z.enum(["dry", "warm"]).optional(), messages: MessagesValue,
  log: new ReducedValue(z.array(z.any()).default(() => []), { reducer: (a, b) => a.concat(b) }) });
const say = (name) => () => ({ log: [name] });
const saved = () => ({ checkpointer: new MemorySaver() });
const thread = { configurable: { thread_id: "thread-2" } };
`;
const record = async (source, requests = []) =>
  fold((await recordProgram({ "main.ts": HEAD + source }, requests)).events);
const act = (make) => (trace) => requestFor({ action: make(trace), trace }, trace, false);
const fork = (run, index, update) =>
  act(({ runs }) => ({ kind: "fork", step: runs[run].steps[index], update }));
const path = (run) => run.steps.slice(1).map(({ nodes }) => nodes.join());
const last = (run) => run.steps.at(-1).after;

test("a fork goes on from the right nodes, and is compared with its origin", async () => {
  const trace = await record(
    `await new StateGraph(State)
      .addNode("plan", () => new Command({ goto: ["a", new Send("b", {})] }), { ends: ["a", "b"] })
      .addNode("a", say("a")).addNode("b", say("b")).addNode("join", () => ({ messages: [{ role: "ai", content: "hi" }] }))
      .addNode("big", say("big")).addNode("small", say("small")).addNode("after_a", say("after_a"))
      .addEdge(START, "plan").addEdge(["a", "b"], "join").addEdge("a", "after_a")
      .addConditionalEdges("b", (s) => (s.n > 5 ? "big" : "small"), ["big", "small"])
      .compile(saved()).invoke({ n: 1 }, thread);`,
    [
      fork(0, 2, { n: 9 }),
      fork(0, 1, { log: ["mine"] }),
      fork(0, 2, { log: { $: "overwrite", value: [] } }),
      fork(0, 1),
      fork(1, 0, { n: 2 }),
      fork(0, 0, { n: 7 }),
    ],
  );
  const { runs } = trace;
  expect(runs.map(path)).toEqual([
    ["plan", "a,b", "after_a,join,small"],
    ["after_a,big,join"],
    ["a,b", "after_a,join,small"],
    ["after_a,join,small"],
    ["a,b", "after_a,join,small"],
    ["after_a,join,small"],
    ["plan", "a,b", "after_a,big,join"],
  ]);
  expect(last(runs[2]).log).toEqual(["mine", "a", "b", "after_a", "small"]);
  expect(last(runs[3]).log).toEqual(["after_a", "small"]);

  const { links } = historyOf(trace, runs[0]);
  expect(
    runs
      .slice(1)
      .map((run) => links.get(run))
      .map(({ origin, fork, edited }) => [origin.run.id, origin.index, fork, edited]),
  ).toEqual([
    [0, 2, true, true],
    [0, 1, true, true],
    [0, 2, true, true],
    [0, 1, true, false],
    [1, 0, true, true],
    [0, 0, true, true],
  ]);
  expect(counterpartOf(trace, runs[3])).toBe(runs[0]);
  const { pairs, firstDifference } = compareRuns(trace, runs[0], runs[1]);
  expect([pairs.length, firstDifference]).toEqual([4, 2]);
  expect(keyPairs(pairs[2]).filter(({ same }) => !same)).toMatchObject([
    { key: "n", left: 1, right: 9 },
  ]);
  expect(last(runs[4]).messages).not.toEqual(last(runs[0]).messages);
  expect(compareRuns(trace, runs[0], runs[4]).firstDifference).toBeUndefined();
  expect(runs[0].graph.keys.slice(0, 2).map(({ schema }) => schema)).toEqual([
    { type: "number", description: "A count" },
    { type: "string", enum: ["dry", "warm"] },
  ]);
});

test("answers reach parallel, repeated and nested interrupts, in this execution or another", async () => {
  const source = (question) => `
    const inner = new StateGraph(State).addNode("deep", () => ({ log: [interrupt("${question}")] })).addEdge(START, "deep").compile();
    await new StateGraph(State).addNode("inner", inner).addNode("last", say("last"))
      .addNode("twice", () => ({ log: [interrupt("one"), interrupt("two")] }))
      .addEdge(START, "inner").addEdge(START, "twice").addEdge(["inner", "twice"], "last")
      .compile({ ...saved(), interruptBefore: ["last"] }).invoke({}, thread);`;
  const resume = (run, answers) => act(({ runs }) => ({ kind: "resume", run: runs[run], answers }));
  const trace = await record(source("deep?"), [
    resume(0, [false, 0]),
    resume(1, [""]),
    resume(2, []),
  ]);
  expect(questionsOf(trace.runs[0]).map(({ path }) => path)).toEqual([
    ["inner", "deep"],
    ["twice"],
  ]);
  expect(trace.runs.map((run) => questionsOf(run).length)).toEqual([2, 1, 0, 0]);
  expect(last(trace.runs[3]).log).toEqual([false, 0, "", "last"]);

  const other = await record(source("something else?"));
  const deed = { action: { kind: "resume", run: trace.runs[0], answers: [1, 2] }, trace };
  const [first, second] = questionsOf(other.runs[0]);
  expect(requestFor(deed, other, false).answers).toEqual({ [first.id]: 1, [second.id]: 2 });
  expect(requestFor(deed, other, true)).toBe("pause");
  expect(requestFor(deed, trace, false)).toBe("pause");
});
