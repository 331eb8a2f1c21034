import type { JSX } from "preact";
import { formText } from "../../i18n/action-forms.ts";
import { actionText } from "../../i18n/actions.ts";
import type { Language } from "../../i18n/language.ts";
import { punctuation } from "../../i18n/punctuation.ts";
import { startOf } from "../../trace/format-value.ts";
import type { Desk } from "../stores/desk.ts";
import type { Refusal } from "./errand.ts";

function explain({ reason, edited, ending }: Refusal, lang: Language): string {
  const { refused } = formText[lang];
  const sentences = [refused.lead[edited ? "edited" : "same"] + refused[reason]];
  if (reason !== "stopped" && reason !== "limit") sentences.push(refused.advice);
  if (reason === "failed" && ending?.kind === "failed") {
    sentences.push(`(${ending.error.name}: ${startOf(ending.error.message, 200)})`);
  }
  return sentences.join(punctuation[lang].space);
}

/** Says that an action was refused or cut short, and leads back to its form. */
export function OutcomeNotice({ desk, lang }: { desk: Desk; lang: Language }): JSX.Element {
  const { sheets, runner } = desk;
  const [sheet, refusal] = [sheets.submitted.value, runner.refusal.value];
  const { trace, deeds } = desk.shown.value;
  const cutShort = deeds !== undefined && trace.ending?.kind !== "finished";

  return (
    <div aria-live="polite">
      {sheet && !runner.running.value && (refusal || cutShort) && (
        <p class="notice" data-warning data-refusal={refusal?.reason}>
          <span>{refusal ? explain(refusal, lang) : formText[lang].cutShort}</span>
          <button type="button" class="button" onClick={() => sheets.show(sheet)}>
            {formText[lang].back}
          </button>
          <button
            type="button"
            class="button quiet"
            onClick={() => (sheets.submitted.value = undefined)}
          >
            {actionText[lang].dismiss}
          </button>
        </p>
      )}
    </div>
  );
}
