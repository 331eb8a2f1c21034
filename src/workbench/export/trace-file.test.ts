import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { LARGEST_FILE } from "../../learner/json-file.ts";
import { recordProgram } from "../../runtime/node/record.ts";
import { fold } from "../../trace/fold.ts";
import { LIMITS } from "../../trace/limits.ts";
import { Desk } from "../stores/desk.ts";
import { AWKWARD_PROGRAM } from "./awkward-text.ts";
import { fileExample } from "./file-example.ts";
import { readTraceFile, traceFileText } from "./trace-file.ts";
import { FILE_LIMITS } from "./trace-limits.ts";
import { wordRefusal } from "./word-refusal.ts";

/** Never edit this file: every release must open it. */
const V1 = readFileSync(new URL("fixtures/trace-v1.json", import.meta.url), "utf8");
const FILE = JSON.parse(V1);
const read = (contents) => readTraceFile(new Blob([contents]));
const changed = (fields) => JSON.stringify({ ...FILE, ...fields });
const times = (length, make) => Array.from({ length }, (_, i) => make(i));

const graph = FILE.events.find(({ type }) => type === "graph");
const run = { ...FILE.events.find(({ type }) => type === "run"), graph: 0 };
const task = (node) => ({ node, trigger: { kind: "edge" }, input: null });
const step = (tasks = [task("a")], id = 0) => ({
  type: "step",
  run: id,
  number: 1,
  state: null,
  tasks,
});
const withEvents = (events) => changed({ events: [graph, run, ...events, FILE.events.at(-1)] });

test.each([
  ["as it was written", V1],
  ["with a BOM", `\uFEFF${V1}`],
  ["with CRLF", V1.replaceAll("\n", "\r\n")],
  ["padded to the limit", V1 + " ".repeat(LARGEST_FILE - Buffer.byteLength(V1))],
])("the version 1 file opens %s", async (_, text) => {
  const { files, recording } = await read(text);
  expect(files).toEqual(FILE.files);
  expect(recording.events).toEqual(FILE.events);
  const { runs, console } = fold(recording.events);
  expect(runs.map(({ outcome }) => outcome.kind)).toEqual([
    "finished",
    "paused",
    "finished",
    "failed",
  ]);
  expect(runs[2].steps.at(-1).after).toEqual({ n: 11, note: "yes" });
  expect(console).toEqual([{ stream: "stdout", text: "caught" }]);
});

test("a file's trace is shown without running, and its program is not trusted", async () => {
  const desk = new Desk("playground", fileExample(await read(V1), "theirs.json"));
  expect([desk.runState.value, desk.trace.value.runs.length]).toEqual(["recorded", 4]);
  expect(desk.trusted.value).toBe(false);
});

const DEEP_PROGRAM = {
  "main.ts": `
import { Annotation, START, StateGraph } from "@langchain/langgraph";
const nest = (wrap, leaf) => Array.from({ length: 70 }).reduce(wrap, leaf);
const maps = nest((inner) => new Map([[1, inner]]), 0);
await new StateGraph(Annotation.Root({ maps: Annotation(), objects: Annotation() }))
  .addNode("a", () => ({ maps, objects: nest((inner, _, i) => ({ same: 1, i: i < 9 ? 2 : 0, inner }), maps) }))
  .addEdge(START, "a").compile().invoke({ objects: nest((inner) => ({ same: 1, i: 0, inner }), 1) });`,
};

test.each([
  ["awkward text", AWKWARD_PROGRAM],
  ["the deepest values", DEEP_PROGRAM],
])("a trace with %s comes back as it went", async (_, files) => {
  const recording = await recordProgram(files);
  expect(recording.events.at(-1).ending).toEqual({ kind: "finished" });
  expect(await read(traceFileText(fold(recording.events), files))).toEqual({ files, recording });
});

test("a trace saved while its program runs opens as stopped", async () => {
  const { recording } = await read(traceFileText(fold(FILE.events.slice(0, 9)), FILE.files));
  expect(fold(recording.events).ending).toEqual({ kind: "stopped" });
});

const deepPatch = times(400, () => 0).reduce((inner) => ({ keys: { a: inner } }), null);
const nested = (i) => [step([task("a")], i), { ...run, run: i + 1, parent: { run: i, task: 0 } }];

test.each([
  ["is empty", "", /empty/],
  ["is a picture", new Uint8Array([0x89, 0x50, 0x4e, 0x47]), /not a trace/],
  ["is other JSON", '{"format":"superstep-export","version":1}', /not a trace/],
  ["is null", "null", /not a trace/],
  ["is cut short", V1.slice(0, 900), /cut short/],
  ["is UTF-16", Buffer.from(`\uFEFF${V1}`, "utf16le"), /UTF-8/],
  ["is newer", changed({ version: 2, events: "other" }), /newer version.*format 2/],
  ["has no version", changed({ version: "1" }), /damaged: version/],
  ["has no main.ts", changed({ files: { "a.ts": "" } }), /damaged: files/],
  [
    "has a path that climbs",
    changed({ files: { "main.ts": "", "../a.ts": "" } }),
    /damaged: files/,
  ],
  ["has a wrong event", withEvents([{ ...step(), number: "1" }]), /damaged: events\.2\.number/],
  ["has a bottomless patch", withEvents([{ ...step(), state: deepPatch }]), /damaged: events\.2 /],
  ["has no ending", changed({ events: [graph] }), /damaged: events\.1 /],
  ["has a long program", changed({ files: { "main.ts": "x".repeat(200_001) } }), /200 kB/],
  ["has too many steps", withEvents(times(LIMITS.traceSteps + 1, () => step())), /20,000 steps/],
  ["has too many inputs", withEvents(times(LIMITS.traceSteps + 3, () => step([]))), /20,000 steps/],
  ["has too many runs", withEvents(times(FILE_LIMITS.runs, () => run)), /2,000 runs/],
  ["has a crowded step", withEvents([step(times(5001, () => task("a")))]), /5,000 tasks/],
  ["nests too deep", withEvents(times(FILE_LIMITS.nesting + 1, nested).flat()), /32 levels/],
  ["visits too many nodes", withEvents([step(times(101, (i) => task(`n${i}`)))]), /100 nodes/],
])("a file that %s is refused, with the cause", async (_, contents, message) => {
  const refusal = await read(contents);
  expect(wordRefusal(refusal, "en")).toMatch(message);
  expect(wordRefusal(refusal, "zh")).toMatch(/\p{Script=Han}/u);
});

test.each([
  ["steps", [step([task("__start__")]), ...times(LIMITS.traceSteps, () => step())]],
  ["runs", times(FILE_LIMITS.runs - 1, () => run)],
  ["tasks in a step", [step(times(FILE_LIMITS.tasksInStep, () => task("a")))]],
  ["levels", times(FILE_LIMITS.nesting, nested).flat()],
])("a trace of exactly the most %s opens", async (_, events) => {
  expect(await read(withEvents(events))).toHaveProperty("recording");
});

test("an oversized file is refused unread, and one that cannot be read says so", async () => {
  const arrayBuffer = vi.fn(() => Promise.reject(new Error("gone")));
  const refusal = await readTraceFile({ size: LARGEST_FILE + 1, arrayBuffer });
  expect(wordRefusal(refusal, "en")).toContain("10 MB");
  expect(arrayBuffer).not.toHaveBeenCalled();
  expect(await readTraceFile({ size: 1, arrayBuffer })).toEqual({ cause: "unopened" });
});
