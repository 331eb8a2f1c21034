import { expect, test } from "vitest";
import { recordProgram } from "../src/runtime/node/record.ts";
import { fold } from "../src/trace/fold.ts";
import { threadRuns } from "../src/trace/history.ts";
import { pausedRuns, runStateOf } from "../src/trace/select.ts";
import { describeRun } from "../src/workbench/inspector/describe-run.ts";
import { stepLabel } from "../src/workbench/step-label.ts";

const PRELUDE = `
import { Annotation, Command, entrypoint, interrupt, MemorySaver, START, StateGraph } from "@langchain/langgraph";
const builder = new StateGraph(Annotation.Root({ n: Annotation() }))
  .addNode("ask", () => ({ n: interrupt("?") }))
  .addEdge(START, "ask");
const compile = (checkpointer = new MemorySaver()) => builder.compile({ checkpointer });
const thread = { configurable: { thread_id: "1" } };
const resume = (resume) => new Command({ resume });
`;

const traceOf = async (code: string) =>
  fold((await recordProgram({ "main.ts": PRELUDE + code })).events);

test("a pause still waits when another checkpointer's thread of that name finishes", async () => {
  const trace = await traceOf(`
    const [one, other] = [compile(), compile()];
    await one.invoke({ n: 0 }, thread);
    await other.invoke({ n: 0 }, thread);
    await other.invoke(resume(1), thread);
    await one.invoke(resume(null), thread).catch(() => {});`);
  expect(runStateOf(trace)).toBe("paused");
  expect(pausedRuns(trace).map(({ id }) => id)).toEqual([trace.runs[0].id]);
});

test("graphs that share a checkpointer share its threads", async () => {
  const trace = await traceOf(`
    const saver = new MemorySaver();
    await compile(saver).invoke({ n: 0 }, thread);
    await compile(saver).invoke(resume(1), thread);`);
  expect(runStateOf(trace)).toBe("done");
  expect(threadRuns(trace, trace.runs[0])).toHaveLength(2);
});

test("a run is described by how it began, and an entrypoint begins with its input", async () => {
  const trace = await traceOf(`
    const graph = compile();
    const { __interrupt__: [{ id }] } = await graph.invoke({ n: 0 }, thread);
    const { config } = await graph.getState(thread);
    await graph.invoke(resume({ [id]: "yes" }), thread);
    await graph.invoke(null, await graph.updateState(config, { n: 5 }));
    await graph.invoke(null, config);
    await entrypoint("flow", async (n) => n).invoke(1);`);
  const described = trace.runs.map((run) => describeRun(run, trace, "en"));
  expect(described[1]).toBe('Run 2 · resumed · "yes"');
  expect(described[2]).toBe("Run 3 · fork · paused");
  expect(described[3]).toBe("Run 4 · fork · paused");
  expect(trace.runs.map(({ steps }) => stepLabel(steps[0], "en"))).toEqual([
    "input",
    "restored",
    "restored",
    "restored",
    "input",
  ]);
});
