import type { JSX } from "preact";
import { findingsText } from "../../i18n/findings.ts";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import type { Finding } from "../../trace/findings/index.ts";
import { rootRun } from "../../trace/history.ts";
import { LessonLink } from "../controls/LessonLink.tsx";
import { ReferenceLink } from "../controls/ReferenceLink.tsx";
import type { Desk } from "../stores/desk.ts";
import { LESSON_OF } from "./lessons.ts";
import { PhraseView } from "./PhraseView.tsx";
import { wordFinding } from "./word-finding.ts";
import "./FindingCard.css";

interface Props {
  finding: Finding;
  desk: Desk;
  lang: Language;
}

export function FindingCard({ finding, desk, lang }: Props): JSX.Element {
  const text = findingsText[lang];
  const { id, severity, run, step, location } = finding;
  const { title, evidence, fix } = wordFinding(finding, lang);
  const { runs } = desk.trace.value;

  return (
    <li class="finding" data-finding={id} data-severity={severity}>
      <p class="finding-title">
        <span class="finding-severity">{text.severities[severity]}</span>{" "}
        <PhraseView phrase={title} lang={lang} />
      </p>
      <p>
        <PhraseView phrase={evidence} lang={lang} />
      </p>
      <p>
        <b>{text.fix[severity]}</b> <PhraseView phrase={fix} lang={lang} />
      </p>
      <div class="finding-actions">
        {runs.length > 1 && (
          <span class="finding-run">
            {inspectorText[lang].runName(runs.indexOf(rootRun(run)) + 1)}
          </span>
        )}
        {step && (
          <button type="button" class="button" onClick={() => desk.cursor.select(run, step.index)}>
            {text.showStep(step.index)}
          </button>
        )}
        {location && (
          <button
            type="button"
            class="button"
            title={`${location.file}:${location.line}`}
            onClick={() => desk.reveal(location)}
          >
            {text.showLine(location.line)}
          </button>
        )}
        <ReferenceLink kind="findings" id={id} lang={lang} />
        <LessonLink slug={LESSON_OF[id]} lang={lang} />
      </div>
    </li>
  );
}
