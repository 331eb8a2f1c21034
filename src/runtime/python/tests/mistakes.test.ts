import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { evidenceOf } from "../../../trace/engine-errors/evidence.ts";
import { engineErrorOf } from "../../../trace/engine-errors/recognise.ts";
import { FINDING_IDS, findingsIn } from "../../../trace/findings/index.ts";
import { describePython, tracePython } from "./support.ts";

const FILES = Object.fromEntries(
  ["graphs.py", "findings.py", "errors.py"].map((file) => [
    file,
    readFileSync(`content/reference/python/${file}`, "utf8"),
  ]),
);

/** Each mistake is made by a request of its own, so that each has its own ending. */
const MAIN = `
import errors, findings, graphs
from contextvars import Context

def make_mistake(state):
    module, name = state["notes"]
    Context().run(getattr(globals()[module], name))

# Ten thousand steps would take seconds.
errors.recursion_limit = lambda: (
    graphs.build({"a": graphs.idle}, ">a a>a").compile().invoke({}, {"recursion_limit": 3})
)
graph = graphs.build({"make_mistake": make_mistake}).compile()
`;

/** Python refuses one answer for several pauses with an error of its own. */
const FINDINGS = FINDING_IDS.filter((id) => id !== "one-answer-many-pauses");
const NOTES = ["empty-list-kept", "node-reran"];
const ERRORS = {
  "concurrent-update": "notes",
  "double-overwrite": "",
  "recursion-limit": "3",
  "unknown-route": "",
  "invalid-node-return": "",
  "unknown-node": "payback",
  "duplicate-node": "detect",
  "not-compiled": "",
  "missing-checkpointer": "",
  "missing-thread-id": "",
  "resume-without-checkpointer": "",
  "empty-resume": "",
  "empty-input": "",
  "interrupt-outside-graph": "",
};

describePython("the reference's mistakes, made in Python", () => {
  const made = new Map();
  beforeAll(async () => {
    const ids = [...FINDINGS, ...Object.keys(ERRORS), "unknown-send"];
    const requests = ids.map((id) => ({
      kind: "invoke",
      graph: "graph",
      input: { notes: [FINDINGS.includes(id) ? "findings" : "errors", id.replaceAll("-", "_")] },
    }));
    const { runs, graphs } = await tracePython({ ...FILES, "main.py": MAIN }, requests);
    const starts = runs.flatMap(({ graph }, i) => (graph === graphs[0] ? i : []));
    ids.forEach((id, i) =>
      made.set(id, { ...runs[starts[i]].outcome, runs: runs.slice(starts[i] + 1, starts[i + 1]) }),
    );
  });

  test.each(FINDINGS)("%s is found, and nothing else", (id) => {
    const found = findingsIn(made.get(id).runs);
    const severity = NOTES.includes(id) ? "note" : "warning";
    expect(found.map((each) => [each.id, each.severity])).toEqual([[id, severity]]);
  });

  test("a Send to no node, which Python only logs, is a finding", () => {
    expect(findingsIn(made.get("unknown-send").runs)).toMatchObject([
      { id: "unknown-destination", evidence: { name: "checkPage", nearest: "check_page" } },
    ]);
  });

  test.each(Object.entries(ERRORS))("the error %s is recognised", (id, subject) => {
    expect(engineErrorOf(made.get(id).error)).toMatchObject({ id, subject, inPython: true });
  });

  test.each([
    ["concurrent-update", { nodes: ["check_facts", "check_tone"] }],
    ["unknown-route", { returned: ["invoice"], known: ["refund"] }],
    ["recursion-limit", { nodes: ["a", "a", "a"] }],
  ])("the trace holds the evidence for %s", (id, evidence) => {
    const [run] = made.get(id).runs;
    expect(evidenceOf(engineErrorOf(run.outcome.error), run)).toMatchObject(evidence);
  });
});
