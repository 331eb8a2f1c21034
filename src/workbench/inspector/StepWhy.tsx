import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { whyText } from "../../i18n/why.ts";
import type { ReasonGroup } from "../../trace/explain/reasons.ts";
import type { Step } from "../../trace/model.ts";
import { Sentence } from "../controls/Sentence.tsx";
import { afterSentences, reasonSentence } from "./why-sentences.ts";
import "./StepWhy.css";

/** How many groups of tasks are explained above the snapshot. The others' cards explain them. */
export const GROUPS_TOLD = 2;

interface Props {
  step: Step;
  groups: readonly ReasonGroup[];
  lang: Language;
}

export function StepWhy({ step, groups, lang }: Props): JSX.Element {
  const text = whyText[lang];
  const sentences = groups.slice(0, GROUPS_TOLD).map((group) => reasonSentence(group, lang));
  const untold = groups.slice(GROUPS_TOLD).reduce((sum, { tasks }) => sum + tasks.length, 0);
  if (untold > 0) sentences.push(text.moreReasons(untold));
  if (groups.length === 0) sentences.push(step.run.resumed ? text.restored : text.functionalInput);
  return (
    <p class="step-why" data-why>
      <Sentence text={sentences.join(" ")} />
    </p>
  );
}

export function StepAfter({ step, lang }: Omit<Props, "groups">): JSX.Element | null {
  const sentences = afterSentences(step, lang);
  if (sentences.length === 0) return null;
  return (
    <p class="step-after" data-after>
      <Sentence text={sentences.join(" ")} />
    </p>
  );
}
