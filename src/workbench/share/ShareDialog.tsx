import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { formText } from "../../i18n/action-forms.ts";
import type { Language } from "../../i18n/language.ts";
import { shareText } from "../../i18n/share.ts";
import { writeLink } from "../../learner/share/link.ts";
import type { Shared } from "../../learner/share/shared.ts";
import { IconButton } from "../controls/IconButton.tsx";
import type { Bench } from "../stores/bench.ts";
import { ExerciseForm } from "./ExerciseForm.tsx";
import { LinkFields } from "./LinkFields.tsx";
import { snapshotOf } from "./snapshot.ts";
import "../actions/SheetFrame.css";
import "./ShareDialog.css";

interface Props {
  bench: Bench;
  lang: Language;
  onClose: () => void;
}

/** The embed page's query, if the desk shows a lesson's example as it was written. */
function exampleQuery({ id, desk }: Bench, { actions, at }: Shared): string | undefined {
  const { example, draft, language } = desk.value;
  const [, lesson] = /^lesson\/(.+)/.exec(id) ?? [];
  if (!lesson || example.exercise || draft.edited.value || actions) return undefined;
  const place = at ? `&run=${at.run}&step=${at.step}` : "";
  const code = language === "python" ? "&code=python" : "";
  return `?lesson=${lesson}&example=${example.name}${code}${place}`;
}

/** Copies a link to the desk as it was when Share was pressed, and offers the other ways to share. */
export function ShareDialog({ bench, lang, onClose }: Props): JSX.Element {
  const text = shareText[lang];
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();
  const [setting, setSetting] = useState(false);
  const link = useMemo(() => writeLink(snapshotOf(bench.desk.value)), [bench]);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const hint = bench.desk.value.stale.value ? text.staleHint : text.linkHint;

  return (
    <dialog
      ref={dialog}
      class="sheet share"
      aria-labelledby={title}
      onClose={onClose}
      // The page's shortcuts would act behind the dialog.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <form noValidate onSubmit={(event) => event.preventDefault()}>
        <header>
          <h2 id={title}>{setting ? text.setExercise : text.title}</h2>
          <IconButton
            icon="close"
            label={formText[lang].close}
            onClick={() => dialog.current?.close()}
          />
        </header>
        {setting ? (
          <ExerciseForm bench={bench} lang={lang} />
        ) : (
          <>
            <div class="sheet-body">
              {typeof link === "string" ? (
                <p class="share-problem" role="alert">
                  {text.notMade(link)}
                </p>
              ) : (
                <LinkFields
                  fragment={link.fragment}
                  query={exampleQuery(bench, link.shared)}
                  hint={hint}
                  lang={lang}
                />
              )}
            </div>
            <footer>
              <span class="sheet-hint">{text.setExerciseHint}</span>
              <button type="button" class="button" onClick={() => setSetting(true)}>
                {text.setExercise}
              </button>
            </footer>
          </>
        )}
      </form>
    </dialog>
  );
}
