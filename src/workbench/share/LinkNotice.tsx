import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { actionText } from "../../i18n/actions.ts";
import type { Language } from "../../i18n/language.ts";
import { shareText } from "../../i18n/share.ts";
import type { Shelf } from "../playground/shelf.ts";
import type { Bench } from "../stores/bench.ts";
import { LinkVisit } from "./link-visit.ts";
import { TaskNote } from "./TaskNote.tsx";

interface Props {
  bench: Bench;
  shelf: Shelf;
  lang: Language;
}

/** Says why a link did not open or, if it did, what has become of its program. */
export function LinkNotice({ bench, shelf, lang }: Props): JSX.Element {
  const text = shareText[lang];
  const visit = useMemo(() => new LinkVisit(bench, shelf, lang), [bench, shelf, lang]);
  useLayoutEffect(() => visit.connect(), [visit]);
  const [problem, opened] = [visit.problem.value, visit.opened.value];
  const entry = opened?.entry === shelf.current.value ? opened.entry : undefined;
  const exercise = bench.desk.value.example.exercise?.shared;

  return (
    <div class="link-notice">
      {problem && (
        <p class="notice" data-warning data-link-problem={problem}>
          <span role="alert">{text.notOpened[problem]}</span>
          <button type="button" class="button" onClick={() => (visit.problem.value = undefined)}>
            {actionText[lang].dismiss}
          </button>
        </p>
      )}
      {exercise && <TaskNote task={exercise.task} lang={lang} />}
      <div aria-live="polite">
        {entry && !exercise && !entry.desk.draft.problem.value && (
          <p class="notice">
            <span>
              {entry.store.onLoan.value ? text.onLoan : text.kept(entry.store.saved.value.name)}
            </span>
            {entry.store.onLoan.value ? (
              <button type="button" class="button" onClick={() => entry.desk.draft.save()}>
                {text.keep}
              </button>
            ) : (
              <button type="button" class="button" onClick={() => (visit.opened.value = undefined)}>
                {actionText[lang].dismiss}
              </button>
            )}
          </p>
        )}
        {entry && visit.missed.value && !entry.desk.draft.edited.value && (
          <p class="notice" data-warning>
            <span>{text.missed}</span>
          </p>
        )}
      </div>
    </div>
  );
}
