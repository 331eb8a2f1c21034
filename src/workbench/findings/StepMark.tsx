import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { findingsText } from "../../i18n/findings.ts";
import type { Language } from "../../i18n/language.ts";
import type { Step, Trace } from "../../trace/model.ts";
import { Unaided } from "../unaided.ts";
import { shownFindings } from "./shown-findings.ts";
import "./StepMark.css";

interface Props {
  trace: Trace;
  step: Step;
  lang: Language;
}

/** Flags a step on the timeline that has a finding. */
export function StepMark({ trace, step, lang }: Props): JSX.Element | null {
  const severity = shownFindings(trace).marks.get(step);
  if (useContext(Unaided) || !severity) return null;
  const label = findingsText[lang].severities[severity];
  return <i class="step-mark" data-mark={severity} role="img" aria-label={label} title={label} />;
}
