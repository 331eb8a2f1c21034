import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { errorEvidenceText } from "../../i18n/error-evidence.ts";
import type { Language } from "../../i18n/language.ts";
import { punctuation } from "../../i18n/punctuation.ts";
import { runFailedBy } from "../../trace/engine-errors/failed-run.ts";
import type { RecordedError } from "../../trace/events.ts";
import { notationOf } from "../../trace/python.ts";
import { LessonLink } from "../controls/LessonLink.tsx";
import { ReferenceLink } from "../controls/ReferenceLink.tsx";
import { Sentence } from "../controls/Sentence.tsx";
import type { Cursor } from "../stores/cursor.ts";
import { causeSentence, evidenceSentence, explanationOf } from "./error-sentences.ts";
import { evidenceFor, type KnownError } from "./known-error.ts";
import "./EngineErrorNote.css";

interface Props {
  error: RecordedError;
  known: KnownError;
  cursor: Cursor;
  lang: Language;
}

/** What one of LangGraph's errors means here, and how to mend it. */
export function EngineErrorNote({ error, known, cursor, lang }: Props): JSX.Element {
  const text = errorEvidenceText[lang];
  const { title, fix } = explanationOf(known, lang);
  const position = cursor.position.value;
  const run = runFailedBy(error, position.trace, position.run);
  const evidence = useMemo(() => run && evidenceFor(known, run), [error, run]);
  const step = run?.steps.at(-1);

  return (
    <details class="engine-error" data-engine-error={known.id} open>
      <summary>{title}</summary>
      <dl>
        <dt>{text.cause}</dt>
        <dd>
          <Sentence text={causeSentence(known, lang)} />
          {punctuation[lang].space}
          {evidence && (
            <Sentence text={evidenceSentence(evidence, lang, notationOf(run?.graph))} />
          )}{" "}
          {step && (
            <button type="button" onClick={() => cursor.select(step.run, step.index)}>
              {text.showStep(step.index)}
            </button>
          )}
        </dd>
        <dt>{text.fix}</dt>
        <dd>
          <Sentence text={fix} />{" "}
          {!("pythonOnly" in known) && <ReferenceLink kind="errors" id={known.id} lang={lang} />}{" "}
          <LessonLink slug={known.lesson} lang={lang} />
        </dd>
      </dl>
    </details>
  );
}
