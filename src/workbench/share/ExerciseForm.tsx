import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formText } from "../../i18n/action-forms.ts";
import type { Language } from "../../i18n/language.ts";
import { setExerciseText } from "../../i18n/set-exercise.ts";
import { shareText } from "../../i18n/share.ts";
import { startOf } from "../../trace/format-value.ts";
import { Sentence } from "../controls/Sentence.tsx";
import type { Bench } from "../stores/bench.ts";
import { ExerciseDraft, type Making } from "./exercise-draft.ts";
import { ExerciseFields } from "./ExerciseFields.tsx";
import { LinkFields } from "./LinkFields.tsx";

interface ProblemProps {
  making: Making;
  python: boolean;
  lang: Language;
}

function Problem({ making, python, lang }: ProblemProps): JSX.Element | null {
  if (making.kind !== "not-made" && making.kind !== "not-taken") return null;
  const { reason } = making;
  const { problems, pythonProblems } = setExerciseText[lang];
  const sentences = { ...problems, ...(python && pythonProblems) };
  const error = typeof reason === "object" && reason.problem === "failed" && reason.error;
  return (
    <p class="share-problem" role="alert">
      {typeof reason === "string" ? (
        shareText[lang].notMade(reason)
      ) : (
        <Sentence text={sentences[reason.problem](reason.input)} />
      )}
      {error && <samp>{startOf(`${error.name}: ${error.message}`, 300)}</samp>}
    </p>
  );
}

/** The body and footer of the dialog in which an instructor sets an exercise. */
export function ExerciseForm({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element {
  const text = setExerciseText[lang];
  const draft = ExerciseDraft.of(bench.desk.value);
  const making = draft.making.value;
  const body = useRef<HTMLDivElement>(null);
  const busy = making.kind === "busy";
  const python = bench.desk.value.language === "python";
  const runtime = python ? bench.runtimes.python.runtime : bench.runtimes.builtin;
  const loading = python && !bench.runtimes.python.started.value;

  useLayoutEffect(() => () => draft.edit(), [draft]);
  useLayoutEffect(() => {
    const wanted = { editing: "textarea", refused: "[aria-invalid=true]" }[making.kind as string];
    if (wanted) body.current?.querySelector<HTMLElement>(wanted)?.focus();
    body.current?.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }, [making]);

  if (making.kind === "made") {
    return (
      <>
        <div class="sheet-body">
          <LinkFields fragment={making.link.fragment} hint={text.linkHint} lang={lang} />
          {making.varying.length > 0 && <p class="share-caution">{text.varying(making.varying)}</p>}
        </div>
        <footer>
          <span class="sheet-hint" />
          <button type="button" class="button" onClick={() => draft.edit()}>
            {text.back}
          </button>
        </footer>
      </>
    );
  }
  return (
    <>
      <div ref={body} class="sheet-body">
        <ExerciseFields draft={draft} lang={lang} />
        <Problem making={making} python={python} lang={lang} />
      </div>
      <footer>
        <span class="sheet-hint" aria-live="polite">
          {!busy ? text.note : loading ? text.loadingPython : text.busy}
        </span>
        <button
          type="button"
          class={busy ? "button" : "button primary"}
          onClick={() => (busy ? draft.edit() : void draft.make(runtime))}
        >
          {busy ? formText[lang].cancel : text.make}
        </button>
      </footer>
    </>
  );
}
