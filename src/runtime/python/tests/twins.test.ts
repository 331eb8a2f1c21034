import { readdirSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { fold } from "../../../trace/fold.ts";
import { allRuns } from "../../../trace/select.ts";
import { conformancePrograms } from "../../node/conformance.ts";
import { recordProgram } from "../../node/record.ts";
import { describePython, fixture, plainOutput, tracePython } from "./support.ts";

const NAMES = readdirSync(new URL("twins", import.meta.url)).map((file) => file.slice(0, -3));

/** One process runs them all, since starting Python is what takes the time. */
const PROGRAM = {
  ...Object.fromEntries(NAMES.map((name) => [`${name}.py`, fixture(`twins/${name}.py`)])),
  "main.py": `
import runpy
for name in ${JSON.stringify(NAMES)}:
    try:
        runpy.run_path(f"{__file__.removesuffix('main.py')}{name}.py")
    except ConnectionError as error:
        print(error)
`,
};

/**
 * The declared differences. Ids are random; Python marks each tool call with its `type`, gives
 * errors other names, and has a default limit of 10,007 steps. Chunks are left out: Python
 * streams an empty update as None, and does not stream a reused task's result again.
 */
const DIFFERS = (key, value) =>
  key === "id" || key === "resume" || (key === "type" && value === "tool_call");

function outline(run) {
  const { graph, steps, outcome, namespace, thread, resumed, streamModes, input } = run;
  const shape = {
    run: { input, namespace, thread, resumed, streamModes, outcome: outcome.kind },
    next: outcome.next,
    graph: { ...graph, compileKeys: undefined, nodes: graph.nodes.map(({ name }) => name) },
    steps: steps.map(({ number, after, committed, waiting, merged, checkpoint }) => ({
      step: { number, after, committed, waiting, saved: checkpoint !== undefined },
      tasks: merged.map((task) => ({
        task: [task.node, task.trigger, task.status, task.input, task.update, task.returned],
        routes: task.routes,
        asked: [task.asked, task.answers, task.interrupts],
        errors: [...task.retries, task.error].map((error) => error?.message),
        subgraphs: task.subgraphRuns.length,
      })),
    })),
  };
  // TypeScript's schema for a list of messages has no type.
  shape.graph.keys = graph.keys.map((key) => (key.name === "messages" ? key.name : key));
  const text = JSON.stringify(shape, (key, value) => (DIFFERS(key, value) ? undefined : value));
  return JSON.parse(text.replace(/:[0-9a-f-]{36}"/g, ':task-id"'));
}

describePython("the Python twins of the conformance programs", () => {
  let trace;
  beforeAll(async () => void (trace = await tracePython(PROGRAM)));

  test.each(NAMES)("%s has the same graphs, steps, states and routes", async (name) => {
    const expected = allRuns(fold((await recordProgram(conformancePrograms().get(name))).events));
    const runs = allRuns(trace).filter(
      ({ graph }) => graph.nodes[0].location.file === `${name}.py`,
    );
    expect(runs).not.toEqual([]);
    expect(runs.map(outline)).toEqual(expected.map(outline));
  });

  test("they print the same with and without the recorder", () => {
    expect(trace.ending).toEqual({ kind: "finished" });
    expect(trace.console.map(({ text }) => `${text}\n`).join("")).toBe(plainOutput(PROGRAM));
  });

  test("the recorded chunks are those that a stream gave the program", () => {
    const printed = trace.console.filter(({ text }) => /^\["(values|updates)"/.test(text));
    const chunks = trace.runs[0].steps.flatMap((step) => step.chunks);
    expect(chunks).toHaveLength(8);
    expect(chunks.map(({ mode, value }) => [mode, value])).toEqual(
      printed.map(({ text }) => JSON.parse(text)),
    );
  });
});
