import { globSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { afterEach, expect, test, vi } from "vitest";
import { edits, forged } from "../../e2e/support/forge-json.ts";
import { propertyRuns } from "../../e2e/support/property-runs.ts";
import { LANGUAGES } from "../i18n/language.ts";
import { shareText } from "../i18n/share.ts";
import { loadDraft } from "../learner/drafts.ts";
import { FakeStorage } from "../learner/fake-storage.ts";
import { seal } from "../learner/share/envelope.ts";
import LINKS from "../learner/share/fixtures/links-v1.json";
import { readLink, writeLink } from "../learner/share/link.ts";
import { Supervisor } from "../runtime/supervisor.ts";
import { rootRun, savedStep } from "../trace/history.ts";
import { allRuns } from "../trace/select.ts";
import { ForkSheet } from "./actions/ForkSheet.tsx";
import { HistorySheet } from "./actions/HistorySheet.tsx";
import { InvokeSheet } from "./actions/InvokeSheet.tsx";
import { ResumeSheet } from "./actions/ResumeSheet.tsx";
import { CompareSheet } from "./compare/CompareSheet.tsx";
import { EditorPane } from "./editor/EditorPane.tsx";
import { fileExample } from "./export/file-example.ts";
import V1 from "./export/fixtures/trace-v1.json";
import { mermaidOf } from "./export/mermaid.ts";
import { stepsTable } from "./export/steps-table.ts";
import { readTraceFile } from "./export/trace-file.ts";
import { wordRefusal } from "./export/word-refusal.ts";
import { diagramOf } from "./graph/diagram.ts";
import { Inspector } from "./inspector/Inspector.tsx";
import { linkExample } from "./share/link-example.ts";
import { replay } from "./share/replay.ts";
import { snapshotOf } from "./share/snapshot.ts";
import { Bench } from "./stores/bench.ts";
import { ShownNotation } from "./values/notation.ts";

const FINISHED = { type: "exit", ending: { kind: "finished" } };
const MINE = "// my work";

/** The course's recordings, each also as if TypeScript had made it, since views word the two apart. */
const recorded = fc
  .tuple(fc.noBias(fc.constantFrom(...globSync("content/**/*.trace.json").sort())), fc.boolean())
  .map(([path, python]) => {
    const text = readFileSync(path, "utf8");
    return JSON.parse(python ? text : text.replaceAll('.py"', '.ts"')).events;
  });
const events = fc
  .tuple(fc.oneof(fc.constant(V1.events), recorded, recorded), edits)
  .map(([valid, changes]) => forged(valid, changes));
const languages = fc.constantFrom(...LANGUAGES);

afterEach(() => vi.unstubAllGlobals());

/** A bench whose program sends `batches` and exits, and answers each request with `reply`. */
function benchOf(example, batches = [], reply = []) {
  vi.stubGlobal("localStorage", new FakeStorage());
  vi.stubGlobal("requestAnimationFrame", () => undefined);
  const start = (_, listener) => {
    const supervisor = new Supervisor(listener, () => {});
    const send = (all) =>
      queueMicrotask(() => {
        for (const batch of [...all, [FINISHED]]) supervisor.receive(JSON.stringify(batch));
      });
    supervisor.begin();
    send(batches);
    return supervisor.execution(() => send([reply]));
  };
  const builtin = async () => ({ id: "builtin", start });
  return new Bench("forged", [example], { loaders: { builtin } });
}

const rest = ({ desk }) => vi.waitUntil(() => !desk.value.runner.running.value, { interval: 1 });

/** Every view of every step. Rendering to a string has no error boundaries, so a throw gets out. */
function showEverything(bench, lang) {
  const desk = bench.desk.value;
  const draw = (View, props) => {
    const value = lang === "en" ? "typescript" : "python";
    return render(h(ShownNotation.Provider, { value }, h(View, { ...props, lang })));
  };
  const show = () => expect(draw(Inspector, { bench })).toContain('role="log"');
  const open = (View, place) => {
    desk.sheets.show({ ...place, result: desk.shown.value });
    draw(View, { sheet: desk.sheets.open.value, desk, act: () => {} });
  };
  bench.outputTab.value = "chunks";
  expect(draw(EditorPane, { bench })).toContain("code-view");
  show();
  for (const run of allRuns(desk.trace.value)) {
    for (const step of run.steps) {
      desk.cursor.select(run, step.index);
      show();
      const saved = savedStep(step);
      if (saved) open(ForkSheet, { kind: "fork", run: rootRun(run), step: saved });
    }
    stepsTable(run, lang);
    mermaidOf(diagramOf(run.graph, run), lang);
    if (run.parent) continue;
    open(InvokeSheet, { kind: "invoke", run });
    open(HistorySheet, { kind: "history", run });
    open(CompareSheet, { kind: "compare", run });
    if (run.outcome?.kind === "paused") open(ResumeSheet, { kind: "resume", run });
  }
  writeLink(snapshotOf(desk));
}

/** Both outcomes must occur, or the forgeries test only one side of the schema. */
async function expectViewsAndRefusals(arbitraries, quickRuns, outcomeOf) {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(...arbitraries, async (...values) => {
      outcomes.add(await outcomeOf(...values));
    }),
    propertyRuns(quickRuns),
  );
  expect(outcomes).toEqual(new Set(["refusal", "view"]));
}

test("a forged trace file gives a view of every step, or a refusal", async () => {
  const files = fc.oneof(
    { weight: 6, arbitrary: events.map((each) => JSON.stringify({ ...V1, events: each })) },
    edits.map((changes) => JSON.stringify(forged(V1, changes))),
    fc.oneof(fc.json(), fc.uint8Array()),
  );
  await expectViewsAndRefusals([files, languages], 60, async (file, lang) => {
    const read = await readTraceFile(new Blob([file]));
    if ("cause" in read) {
      expect(wordRefusal(read, lang)).toMatch(/[.。]$/);
      return "refusal";
    }
    showEverything(benchOf(fileExample(read, "theirs.json")), lang);
    return "view";
  });
});

test("a program that forges its events is shown and graded or shut down, and its code is kept", async () => {
  const link = readLink(LINKS.find(({ shared }) => shared.exercise).fragment);
  const batches = fc.oneof(
    { weight: 6, arbitrary: events.map((all) => all.map((event) => [event])) },
    fc.array(fc.jsonValue(), { minLength: 1 }),
  );
  await expectViewsAndRefusals([batches, events, languages], 30, async (sent, reply, lang) => {
    const bench = benchOf({ ...linkExample(link), name: "a" }, sent, reply);
    const { draft, trace, checker } = bench.desk.value;
    draft.edit("main.ts", MINE);
    bench.check();
    await rest(bench);
    expect(checker.report.value.verdicts).toHaveLength(link.shared.exercise.cases.length);
    showEverything(bench, lang);
    expect(loadDraft("forged/a").program["main.ts"]).toBe(MINE);
    return trace.value.ending.kind === "broken" ? "refusal" : "view";
  });
});

test("a forged link is replayed, graded and shown, or refused", async () => {
  const valid = Object.assign({}, ...LINKS.map(({ shared }) => shared));
  const reply = V1.events.filter(({ run }) => run === 0);
  await expectViewsAndRefusals([edits, languages], 20, async (changes, lang) => {
    const json = { format: "superstep-share", version: 1, ...forged(valid, changes.slice(0, 3)) };
    const link = readLink(seal(deflateSync(strToU8(JSON.stringify(json)))));
    if (typeof link === "string") {
      expect(shareText[lang].notOpened[link]).toMatch(/[.。]$/);
      return "refusal";
    }
    const bench = benchOf(linkExample(link), [V1.events.slice(0, -1)], reply);
    expect(["arrived", "missed"]).toContain(await replay(bench, link.shared));
    bench.check();
    await rest(bench);
    expect(bench.desk.value.draft.program.value).toEqual(json.files);
    expect(render(h(EditorPane, { bench, lang }))).toContain("code-view");
    expect(render(h(Inspector, { bench, lang }))).toContain('role="log"');
    expect(writeLink(snapshotOf(bench.desk.value))).toHaveProperty("fragment");
    return "view";
  });
});
