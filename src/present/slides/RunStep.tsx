import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import { valuesText } from "../../i18n/values.ts";
import { whyTasksRan } from "../../trace/explain/reasons.ts";
import { formatValue, startOf } from "../../trace/format-value.ts";
import type { Step } from "../../trace/model.ts";
import { notationOf } from "../../trace/python.ts";
import { Sentence } from "../../workbench/controls/Sentence.tsx";
import { reasonSentence } from "../../workbench/inspector/why-sentences.ts";
import { stepLabel } from "../../workbench/step-label.ts";
import { stateRows } from "../../workbench/values/state-rows.ts";
import { BriefValue } from "./BriefValue.tsx";
import { Fitted } from "./Fitted.tsx";
import "./RunStep.css";

/** Tried in turn until the step fits: how long a value may be, and how many keys and messages show. */
const DETAILS = [
  { written: 400, kept: 120, keys: 12, messages: 8, why: true },
  { written: 240, kept: 60, keys: 12, messages: 5, why: true },
  { written: 160, kept: 36, keys: 12, messages: 4, why: false },
  { written: 110, kept: 24, keys: 8, messages: 3, why: false },
  { written: 70, kept: 20, keys: 5, messages: 2, why: false },
  { written: 30, kept: 20, keys: 3, messages: 1, why: false },
] as const;

function endingOf(step: Step, lang: Language, length: number): string | undefined {
  const { outcome, steps } = step.run;
  const { states } = inspectorText[lang];
  if (step !== steps.at(-1)) return undefined;
  if (outcome?.kind === "failed")
    return `${states.failed} · \`${startOf(outcome.error.name, length)}\``;
  if (outcome?.kind !== "paused") return outcome && states.done;
  const notation = notationOf(step.run.graph);
  const asked = outcome.interrupts
    .slice(0, 1)
    .map(({ value }) => ` · \`${formatValue(value, length, notation).replaceAll("`", "'")}\``);
  return presentText[lang].paused + asked.join("");
}

/** What ran in a step and why, and the snapshot after it. */
export function RunStep({ step, lang }: { step: Step; lang: Language }): JSX.Element {
  const text = valuesText[lang];
  const [level, setLevel] = useState(0);
  const detail = DETAILS[level] ?? DETAILS[0];
  const rows = stateRows(step);
  const written = rows.filter(({ kind }) => kind !== "kept" && kind !== "unset");
  const shown = new Set([...new Set([...written, ...rows])].slice(0, detail.keys));
  const [reason, ...otherReasons] = detail.why ? whyTasksRan(step) : [];
  const ending = endingOf(step, lang, detail.kept * 2);
  const nodes = stepLabel(step, lang);

  return (
    <Fitted
      largest={26}
      floor={20}
      onCramped={() => setLevel(Math.min(level + 1, DETAILS.length - 1))}
    >
      <p class="slide-step">
        <span>{inspectorText[lang].stepOf(step.index, step.run.steps.length - 1)}</span>{" "}
        <b>{nodes.length > detail.written ? `${startOf(nodes, detail.written)}…` : nodes}</b>
      </p>
      {reason && otherReasons.length === 0 && (
        <p class="slide-why">
          <Sentence text={reasonSentence(reason, lang)} />
        </p>
      )}
      <dl class="slide-state">
        {rows
          .filter((row) => shown.has(row))
          .map((row) => (
            <div data-written={written.includes(row) || undefined}>
              <dt>
                {row.key || text.state}
                {row.kind !== "kept" && row.kind !== "unset" && (
                  <span class="visually-hidden">{text[row.kind]}</span>
                )}
              </dt>
              <dd>
                <BriefValue
                  row={row}
                  length={written.includes(row) ? detail.written : detail.kept}
                  messages={detail.messages}
                  notation={notationOf(step.run.graph)}
                  lang={lang}
                />
              </dd>
            </div>
          ))}
      </dl>
      {rows.length > shown.size && <p class="slide-why">{text.more(rows.length - shown.size)}</p>}
      {ending && (
        <p class="slide-ending" data-outcome={step.run.outcome?.kind}>
          <Sentence text={ending} />
        </p>
      )}
    </Fitted>
  );
}
