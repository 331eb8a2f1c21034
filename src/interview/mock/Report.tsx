import type { JSX } from "preact";
import { pageUrl } from "../../course/routes.ts";
import { interviewText } from "../../i18n/interview.ts";
import type { Language } from "../../i18n/language.ts";
import { mockText } from "../../i18n/mock.ts";
import type { Mock } from "../../learner/mocks/mock.ts";
import { deleteMock } from "../../learner/mocks/store.ts";
import type { Card } from "../bank/card.ts";
import { clockFace } from "./Clock.tsx";
import { Confirm } from "./Confirm.tsx";
import { useLoaded } from "../use-loaded.ts";
import { Loading } from "./Loading.tsx";
import { GradedTurn, SelfScoredTurn } from "./ReportTurns.tsx";
import { scoresOf } from "./score.ts";
import { useArrival } from "./use-arrival.ts";
import "./Report.css";

interface Props {
  mock: Mock;
  cards: readonly Card[];
  lang: Language;
  onLeave: () => void;
}

export function Report({ mock, cards, lang, onLeave }: Props): JSX.Element {
  const text = mockText[lang];
  const { id, minutes, startedAt, endedAt = startedAt } = mock;
  const heading = useArrival();
  const { byRunning, byLearner } = scoresOf(mock.turns, cards);
  const { retry } = useLoaded(async () =>
    (await import("./grade-mock.ts")).gradeMock(id, byRunning.asked),
  );
  const graded = byRunning.asked.every(({ turn }) => turn.passed);
  const used = endedAt - startedAt;

  function remove(): void {
    deleteMock(id);
    onLeave();
  }

  return (
    <div class="mock-column mock-report prose flow">
      <h1 ref={heading} tabIndex={-1}>
        {text.report}
      </h1>
      <p class="mock-lead">
        {used >= minutes * 60_000 ? text.timedOut(minutes) : text.used(clockFace(used), minutes)}
      </p>
      <dl class="mock-scores" aria-live="polite">
        <div>
          <dt>{text.byRunning}</dt>
          <dd data-score="running">
            {graded ? text.right(byRunning.got, byRunning.total) : retry ? "–" : text.grading}
          </dd>
        </div>
        <div>
          <dt>{text.byYou}</dt>
          <dd data-score="self">{text.covered(byLearner.got, byLearner.total)}</dd>
        </div>
      </dl>
      {retry && !graded && <Loading retry={retry} failure={text.notGraded} lang={lang} />}
      <h2>{text.byRunning}</h2>
      <p class="mock-note">{text.byRunningNote}</p>
      {byRunning.asked.map((asked) => (
        <GradedTurn key={asked.index} asked={asked} lang={lang} />
      ))}
      <h2>{text.byYou}</h2>
      <p class="mock-note">{text.byYouNote}</p>
      {byLearner.asked.map((asked) => (
        <SelfScoredTurn key={asked.index} mockId={id} asked={asked} lang={lang} />
      ))}
      <div class="mock-actions">
        <button type="button" class="button primary" onClick={onLeave}>
          {text.another}
        </button>
        <a class="button" href={pageUrl(lang, "interview/")}>
          {interviewText[lang].all}
        </a>
        <Confirm
          words={{
            label: text.remove,
            question: text.sureRemove,
            yes: text.confirmRemove,
            no: text.keep,
          }}
          onConfirm={remove}
        />
      </div>
    </div>
  );
}
