import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { valuesText } from "../../i18n/values.ts";
import { writesByKey } from "../../trace/explain/key-writes.ts";
import type { Step } from "../../trace/model.ts";
import { stateRows } from "./state-rows.ts";
import { StateRowView } from "./StateRowView.tsx";
import "./StateView.css";

interface Props {
  step: Step;
  lang: Language;
  /** Whether each written key says how it changed, and opens to show its writes. */
  withWrites?: boolean;
}

/** A step's snapshot, a row to a key, with what the step changed marked. */
export function StateView({ step, lang, withWrites }: Props): JSX.Element {
  const rows = stateRows(step);
  if (rows.length === 0) return <p class="state-empty">{valuesText[lang].emptyState}</p>;
  const writes = withWrites ? writesByKey(step) : undefined;
  return (
    <dl class="state">
      {rows.map((row) => (
        <StateRowView key={row.key} row={row} written={writes?.get(row.key)} lang={lang} />
      ))}
    </dl>
  );
}
