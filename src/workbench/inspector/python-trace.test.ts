import { beforeAll, expect, test } from "vitest";
import { describePython, fixture, tracePython } from "../../runtime/python/tests/support.ts";
import { findingsIn } from "../../trace/findings/index.ts";
import { fromPython } from "../actions/editable-python.ts";
import { stepsTable } from "../export/steps-table.ts";
import { describeRun } from "./describe-run.ts";
import { evidenceFor, knownErrorOf } from "./known-error.ts";

const CALLS = {
  unset: ["reads", '{"cuont": None}'],
  otherDict: ["looks_up", '{"count": 1}'],
  badInput: ["spoils", '{"count": None}'],
  badUpdate: ["spoils", '{"count": 1}'],
  otherModel: ["parses", '{"count": 1}'],
  model: ["prices", '{"note": Item(price=7)}'],
};

describePython("what the workbench says of a Python trace", () => {
  let trace;
  const runOf = (call) => trace.runs[4 + Object.keys(CALLS).indexOf(call)];
  const explained = (run) => {
    const known = knownErrorOf(run.outcome.error, trace, run);
    return known && [known.id, known.subject, evidenceFor(known, run)];
  };
  beforeAll(async () => {
    const requests = Object.values(CALLS).map(([graph, typed]) => ({
      kind: "invoke",
      graph,
      input: fromPython(typed),
    }));
    trace = await tracePython({ "main.py": fixture("slips.py") }, requests);
  });

  test.each([
    ["unset", ["unset-key", "count", undefined]],
    ["badInput", ["invalid-state", "count", { id: "given", value: { count: null } }]],
    ["badUpdate", ["invalid-state", "count", { id: "wrote", node: "n0", value: "many" }]],
  ])("the error of the call %s is explained", (call, expected) => {
    expect(explained(runOf(call))).toEqual(expected);
  });

  test.each(["otherDict", "otherModel"])("the program's own error in %s is not", (call) => {
    expect(explained(runOf(call))).toBeUndefined();
  });

  test("one answer for two pauses is explained, and the advice works", () => {
    expect(explained(trace.runs[1])).toEqual(["ambiguous-resume", "", undefined]);
    expect(trace.runs[3].outcome.kind).toBe("finished");
  });

  test("a typed model is made from the program's own class", () => {
    expect(runOf("model").steps.at(-1).after.count).toBe(7);
  });

  test("findings, the list of runs and the exported table write values as Python", () => {
    expect(findingsIn([runOf("unset")])).toMatchObject([{ evidence: { value: "None" } }]);
    expect(describeRun(runOf("unset"), trace, "en")).toContain('{"cuont": None}');
    expect(stepsTable(runOf("model"), "en")).toContain("`Item(price=7)`");
  });
});
