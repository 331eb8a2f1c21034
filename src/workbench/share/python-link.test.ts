import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { readLink, writeLink } from "../../learner/share/link.ts";
import { startInCPython } from "../../runtime/python/native.ts";
import { describePython } from "../../runtime/python/tests/support.ts";
import { Bench } from "../stores/bench.ts";
import { ExerciseDraft } from "./exercise-draft.ts";
import { linkExample } from "./link-example.ts";
import { replay } from "./replay.ts";
import { snapshotOf } from "./snapshot.ts";

const program = (value) => ({
  "main.py": `from typing import TypedDict
from langgraph.graph import START, StateGraph
class State(TypedDict):
    n: int
builder = StateGraph(State).add_node("grow", lambda state: {"n": ${value}})
graph = builder.add_edge(START, "grow").compile()`,
});
const files = program('state["n"] * 3');
const actions = [{ kind: "invoke", graph: 0, input: { n: 2 } }];
const SLOW = { timeout: 50_000 };

beforeEach(() => {
  vi.stubGlobal("localStorage", { getItem: () => null, setItem() {} });
  vi.stubGlobal("requestAnimationFrame", (callback) => setTimeout(callback, 16));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
});
afterEach(() => void vi.unstubAllGlobals());

/** Opens a link on a bench whose Python is this machine's. */
function open({ fragment }) {
  const link = readLink(fragment);
  const bench = new Bench("test", [linkExample(link)]);
  const { python } = bench.runtimes;
  const start = vi.spyOn(python.runtime, "start").mockImplementation((...given) => {
    python.started.value = true;
    return startInCPython(...given);
  });
  onTestFinished(() => bench.stop());
  return { bench, start, desk: bench.desk.value, outcome: replay(bench, link.shared) };
}

describePython("a link to a Python program", () => {
  test("waits for Run, outlasts a failed download, then goes to its step", async () => {
    const shared = { files, actions, at: { run: 0, step: 0 } };
    const { bench, start, desk, outcome } = open(writeLink(shared));
    await new Promise(setImmediate);
    expect(start).not.toHaveBeenCalled();

    start.mockImplementationOnce((_, listener) => {
      setImmediate(listener, [{ type: "exit", ending: { kind: "broken", cause: "load" } }]);
      return { ready: false, stop() {} };
    });
    bench.run();
    await vi.waitUntil(() => desk.runner.executions.value === 1, SLOW);
    bench.run();
    expect(await outcome).toBe("arrived");
    expect(desk.trace.value.runs[0].steps.at(-1).after).toEqual({ n: 6 });
    expect(snapshotOf(desk)).toEqual(shared);
  });

  test("repeats nothing on code that the visitor changed first", async () => {
    const { bench, desk, outcome } = open(writeLink({ files, actions }));
    desk.draft.edit("main.py", program("0")["main.py"]);
    bench.run();
    expect(await outcome).toBe("interrupted");
    expect(desk.trace.value.runs).toEqual([]);
  });

  test("sets an exercise that the starter fails and another right answer passes", async () => {
    const teacher = open(writeLink({ files }));
    const draft = ExerciseDraft.of(teacher.desk);
    draft.task.value = "Triple n.";
    draft.inputs.value = ['{ "n": 2 }'];
    draft.editStarter("main.py", program("0")["main.py"]);
    await draft.make(teacher.bench.runtimes.python.runtime);
    const { link } = draft.making.value;
    expect(link.shared.files).toEqual(program("0"));

    const { bench, desk } = open(link);
    const passes = async () => {
      bench.check();
      await vi.waitUntil(() => !desk.checker.checking.value, SLOW);
      return desk.checker.passed.value;
    };
    expect(await passes()).toBe(false);
    desk.draft.edit("main.py", program('state["n"] + 2 * state["n"]')["main.py"]);
    expect(await passes()).toBe(true);
  });
});
