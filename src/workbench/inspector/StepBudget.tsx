import type { JSX } from "preact";
import { whyTextByCode } from "../../i18n/by-code/why.ts";
import type { Language } from "../../i18n/language.ts";
import { stepBudget } from "../../trace/explain/step-budget.ts";
import type { Step } from "../../trace/model.ts";
import { notationOf } from "../../trace/python.ts";
import "./StepBudget.css";

/** The steps taken so far, against the recursion limit. */
export function StepBudget({ step, lang }: { step: Step; lang: Language }): JSX.Element | null {
  const text = whyTextByCode[notationOf(step.run.graph)][lang];
  const { used, needed, limit } = stepBudget(step);
  if (used === 0) return null;
  const sentence = text.budget(used, needed, limit, step.run.resumed);
  return (
    <span
      class="step-budget"
      data-budget={needed > limit ? "over" : "within"}
      title={text.budgetName}
    >
      {sentence}
      <span
        class="step-budget-bar"
        style={{ "--used": `${Math.min(100, (100 * needed) / limit)}%` }}
      />
    </span>
  );
}
