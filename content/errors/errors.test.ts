import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recordProgram } from "../../src/runtime/node/record.ts";
import { evidenceOf } from "../../src/trace/engine-errors/evidence.ts";
import { runFailedBy } from "../../src/trace/engine-errors/failed-run.ts";
import {
  ENGINE_ERRORS,
  engineErrorOf,
} from "../../src/trace/engine-errors/recognise.ts";
import { fold } from "../../src/trace/fold.ts";
import { runStateOf } from "../../src/trace/select.ts";

const EXPECTED = {
  "concurrent-update": [
    "notes",
    { id: "writers", nodes: ["check_facts", "check_tone"] },
  ],
  "double-overwrite": [
    "items",
    { id: "writers", nodes: ["add_gift", "restore"] },
  ],
  "recursion-limit": [
    "25",
    {
      id: "looped",
      nodes: Array.from({ length: 25 }, (_, i) => (i % 2 ? "check" : "search")),
    },
  ],
  "unknown-route": [
    "",
    {
      id: "label",
      node: "detect",
      router: "byTopic",
      returned: ["invoice"],
      known: ["refund", "other"],
    },
  ],
  "unknown-send": [
    "checkPage",
    { id: "sent", node: "list_pages", known: ["list_pages", "check_page"] },
  ],
  "invalid-node-return": [
    "dispatch",
    { id: "returned", node: "dispatch", value: expect.any(Array) },
  ],
  "invalid-field": ["quantity", { id: "wrote", node: "read_form", value: "2" }],
  "invalid-input": ["quantity", { id: "given", value: { quantity: "2" } }],
  "unknown-node": ["payback"],
  "unreachable-node": ["pay_back"],
  "duplicate-node": ["detect"],
  "node-named-like-key": ["draft"],
  "not-compiled": ["graph"],
  "stream-not-awaited": [""],
  "missing-checkpointer": ["", { id: "asked", nodes: ["review"] }],
  "missing-thread-id": [""],
  "resume-without-checkpointer": [""],
  "empty-resume": [
    "",
    { id: "given", value: { $: "command", fields: { resume: null } } },
  ],
  "empty-input": ["", { id: "given", value: null }],
  "interrupt-outside-graph": [""],
};

async function traceOf(id: string, name: string) {
  const source = readFileSync(
    new URL(`${id}/${name}.ts`, import.meta.url),
    "utf8",
  );
  return fold((await recordProgram({ "main.ts": source })).events);
}

test("every engine error has its folder of programs", () => {
  const folders = readdirSync(import.meta.dirname).filter(
    (name) => !name.includes("."),
  );
  expect(folders.sort()).toEqual(Object.keys(ENGINE_ERRORS).sort());
});

test.each(Object.keys(ENGINE_ERRORS))(
  "%s is recognised in its cause, and gone from its mend",
  async (id) => {
    const [cause, mend] = await Promise.all([
      traceOf(id, "cause"),
      traceOf(id, "mend"),
    ]);
    const [subject, evidence] = EXPECTED[id];
    const known = engineErrorOf(cause.ending.error);
    const run = runFailedBy(cause.ending.error, cause);
    expect(known).toMatchObject({ id, subject });
    expect(run && evidenceOf(known, run)).toEqual(evidence);
    expect(runStateOf(mend)).toBe("done");
    expect(mend.console).not.toEqual([]);
  },
);
