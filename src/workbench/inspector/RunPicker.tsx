import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import { allRuns } from "../../trace/select.ts";
import type { Cursor } from "../stores/cursor.ts";
import { windowAround } from "../window-around.ts";
import { describeRun } from "./describe-run.ts";

const MOST_OPTIONS = 400;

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
