import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import { formatValue } from "../../trace/format-value.ts";
import type { Run, Trace } from "../../trace/model.ts";
import { allRuns } from "../../trace/select.ts";
import type { Cursor } from "../stores/cursor.ts";
import { windowAround } from "../window-around.ts";

const MOST_OPTIONS = 400;
const INPUT_LENGTH = 40;

export function describeRun(run: Run, trace: Trace, lang: Language): string {
  const text = inspectorText[lang];
  const { parent, outcome } = run;
  const indent = "\u2003".repeat(run.namespace.length);
  const parts = parent
    ? [`${indent}${text.subgraph} ${parent.node}`, text.atStep(parent.step.index)]
    : [text.runName(trace.runs.indexOf(run) + 1), run.graph.name, run.resumed && text.resumed];
  const input = formatValue(run.input, INPUT_LENGTH);
  return [...parts, outcome && text.outcomes[outcome.kind], input].filter(Boolean).join(" · ");
}

/** Chooses among a trace's runs, each subgraph's under the run that entered it. */
export function RunPicker({
  cursor,
  lang,
}: {
  cursor: Cursor;
  lang: Language;
}): JSX.Element | null {
  const { trace, run } = cursor.position.value;
  const runs = useMemo(() => allRuns(trace), [trace]);
  if (!run || runs.length < 2) return null;
  const selected = runs.indexOf(run);

  return (
    <select
      aria-label={inspectorText[lang].runPicker}
      onChange={(event) => cursor.select(runs[Number(event.currentTarget.value)] ?? run)}
      value={selected}
    >
      {windowAround(selected, runs.length, MOST_OPTIONS).map((index) => (
        <option key={index} value={index}>
          {describeRun(runs[index] ?? run, trace, lang)}
        </option>
      ))}
    </select>
  );
}
