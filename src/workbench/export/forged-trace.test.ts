import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { allRuns } from "../../trace/select.ts";
import { CompareSheet } from "../compare/CompareSheet.tsx";
import { ForkSheet } from "../actions/ForkSheet.tsx";
import { HistorySheet } from "../actions/HistorySheet.tsx";
import { InvokeSheet } from "../actions/InvokeSheet.tsx";
import { ResumeSheet } from "../actions/ResumeSheet.tsx";
import { rootRun, savedStep } from "../../trace/history.ts";
import { diagramOf } from "../graph/diagram.ts";
import { Inspector } from "../inspector/Inspector.tsx";
import { Bench } from "../stores/bench.ts";
import { mermaidOf } from "./mermaid.ts";
import { stepsTable } from "./steps-table.ts";
import { readTraceFile } from "./trace-file.ts";
import { wordRefusal } from "./word-refusal.ts";

const V1 = readFileSync(new URL("fixtures/trace-v1.json", import.meta.url), "utf8");

/** Every place in some JSON, as its holder and its key. */
const placesIn = (json) =>
  typeof json === "object" && json !== null
    ? Object.keys(json).flatMap((key) => [[json, key], ...placesIn(json[key])])
    : [];

const NAMES = ["", "__start__", "__end__", "__proto__", "constructor", "count", "work", "inner"];
const edit = fc.record({
  kind: fc.constantFrom("drop", "repeat", "move", "borrow", "borrow", "retype", "retype", "junk"),
  at: fc.noBias(fc.nat()),
  other: fc.noBias(fc.nat()),
  name: fc.constantFrom(...NAMES),
  number: fc.constantFrom(0, 1, 2, 3, 99, Number.MAX_SAFE_INTEGER),
  junk: fc.jsonValue({ maxDepth: 2 }),
});

/** Most edits keep to the schema, as only those reach the views. */
function forge(events, { kind, at, other, name, number, junk }) {
  const pick = (list, index) => list[index % list.length];
  if (kind === "drop") return events.splice(at % events.length, 1);
  if (kind === "move")
    return events.splice(other % events.length, 0, ...forge(events, { kind: "drop", at }));
  if (kind === "repeat")
    return events.splice(other % events.length, 0, structuredClone(pick(events, at)));
  const places = placesIn(events).filter(([, key]) => key !== "type");
  const [holder, key] = pick(places, at);
  const type = typeof holder[key];
  if (kind === "junk") holder[key] = junk;
  else if (kind === "retype" && type !== "object")
    holder[key] = { string: name, number }[type] ?? !holder[key];
  else
    holder[key] = structuredClone(
      pick(
        places.filter(([, same]) => same === key),
        other,
      )[0][key],
    );
}

function showEverything({ files, recording }) {
  const example = { name: "a", label: "a", program: files, recording };
  const bench = new Bench("forged", [example], { throwaway: true });
  const desk = bench.desk.value;
  const show = () => expect(render(h(Inspector, { bench, lang: "en" }))).toContain("Recorded");
  const open = (View, place) => {
    desk.sheets.show({ ...place, result: desk.shown.value });
    render(h(View, { sheet: desk.sheets.open.value, desk, lang: "en", act: () => {} }));
  };
  show();
  for (const run of allRuns(desk.trace.value)) {
    for (const step of run.steps) {
      desk.cursor.select(run, step.index);
      show();
      const saved = savedStep(step);
      if (saved) open(ForkSheet, { kind: "fork", run: rootRun(run), step: saved });
    }
    stepsTable(run, "en");
    mermaidOf(diagramOf(run.graph, run), "en");
    if (run.parent) continue;
    open(InvokeSheet, { kind: "invoke", run });
    open(HistorySheet, { kind: "history", run });
    open(CompareSheet, { kind: "compare", run });
    if (run.outcome?.kind === "paused") open(ResumeSheet, { kind: "resume", run });
  }
}

test("a forged trace gives a view of every step, or a refusal", async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 10 }), async (edits) => {
      const file = JSON.parse(V1);
      for (const each of edits) forge(file.events, each);
      const read = await readTraceFile(new Blob([JSON.stringify(file)]));
      outcomes.add("cause" in read ? "refusal" : "view");
      if ("cause" in read) expect(wordRefusal(read, "en")).toMatch(/damaged|limit/);
      else showEverything(read);
    }),
    { numRuns: 60 },
  );
  expect(outcomes).toEqual(new Set(["refusal", "view"]));
});
