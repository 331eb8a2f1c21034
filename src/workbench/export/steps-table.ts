import { exportText } from "../../i18n/export.ts";
import type { Language } from "../../i18n/language.ts";
import { formatValue } from "../../trace/format-value.ts";
import type { Run, Step } from "../../trace/model.ts";
import { notationOf } from "../../trace/python.ts";
import { entriesOf, isFields, type Value } from "../../trace/value.ts";
import { stepLabel } from "../step-label.ts";
import { printable } from "./printable.ts";

/** Every row holds a whole snapshot, so uncut values would grow as state times steps. */
export const LONGEST_VALUE = 300;

function codeSpan(text: string): string {
  if (text === "") return "";
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  const padding = /^[` ]|[` ]$/.test(text) && /[^ ]/.test(text) ? " " : "";
  return fence + padding + text.replaceAll("|", "\\|") + padding + fence;
}

/** As code, where nothing is markup. Parsers disagree on `\\|` there, so that pipe goes outside. */
function cell(text: string): string {
  return printable(text)
    .split(/(?<=\\)\|/)
    .map(codeSpan)
    .join("\\|");
}

/** A snapshot's text by key. What an entrypoint returns has no keys, and goes under `undefined`. */
function valuesAt({ run, after }: Step): Map<string | undefined, string> {
  const entries: [string | undefined, Value][] =
    run.graph.kind === "state" && isFields(after) ? entriesOf(after) : [[undefined, after]];
  return new Map(
    entries.map(([key, value]) => [key, formatValue(value, LONGEST_VALUE, notationOf(run.graph))]),
  );
}

/** A run as a GitHub-flavoured Markdown table: a row for each step, a column for each state key. */
export function stepsTable(run: Run, lang: Language): string {
  const text = exportText[lang].table;
  const rows = run.steps.map((step) => ({ step, values: valuesAt(step) }));
  const keys = [...new Set(rows.flatMap(({ values }) => [...values.keys()]))];
  const head = [
    text.step,
    text.nodes,
    ...keys.map((k) => (k === undefined ? text.value : cell(k))),
  ];
  const body = rows.map(({ step, values }) => {
    const label = stepLabel(step, lang);
    return [
      String(step.index),
      (step.nodes.length > 0 ? cell(label) : label) + (step.committed ? "" : text.unfinished),
      ...keys.map((key) => cell(values.get(key) ?? "")),
    ];
  });
  return [head, head.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |\n`).join("");
}
