import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { reviewText } from "../../i18n/review.ts";
import { topicText } from "../../i18n/topics.ts";
import { GRADES, type Grade } from "../../learner/review.ts";
import { isBroughtBack } from "../../learner/review/history.ts";
import type { Intervals } from "../../learner/review/scheduler.ts";
import { backOf, taskOf } from "./faces.ts";
import { intervalText } from "./interval-text.ts";
import type { Entry } from "./queue.ts";
import "./Flashcard.css";

interface Props {
  lang: Language;
  entry: Entry;
  intervals: Intervals;
  onGrade(grade: Grade): void;
}

/** Space shows the answer, and 1 to 4 rate it. */
export function Flashcard({ lang, entry, intervals, onGrade }: Props): JSX.Element {
  const { card, history } = entry;
  const text = reviewText[lang];
  const [revealed, setRevealed] = useState(false);
  const answer = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    answer.current?.focus({ preventScroll: true });
    answer.current?.scrollIntoView({ block: "nearest" });
  }, [revealed]);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, altKey, repeat } = event;
      const within = (selector: string): boolean => !!(event.target as Element).closest(selector);
      if (ctrlKey || metaKey || altKey || repeat || within("input, select, dialog")) return;
      const grade = GRADES[Number(key) - 1];
      if (revealed && grade) onGrade(grade);
      else if (!revealed && key === " " && !within("button")) setRevealed(true);
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  const isNew = history.ratings.length === 0 && text.reasons.fresh;
  const reason = isBroughtBack(history) ? text.reasons.broughtBack : isNew;
  return (
    <article class="flashcard prose">
      <p class="card-facts">
        {topicText[lang].topics[card.topic]} · {text.level(card.level)}
        {reason && <strong>{reason}</strong>}
      </p>
      <h2 tabIndex={-1} dangerouslySetInnerHTML={{ __html: card.question }} />
      <div class="card-face" dangerouslySetInnerHTML={{ __html: taskOf(card) }} />
      {revealed && (
        <section
          ref={answer}
          class="card-face"
          tabIndex={-1}
          aria-label={text.answer}
          dangerouslySetInnerHTML={{ __html: backOf(card, lang) }}
        />
      )}
      <a href={card.url}>{text.open}</a>
      {revealed ? (
        <div class="grades" role="group" aria-label={text.rate}>
          {GRADES.map((grade, index) => (
            <button
              key={grade}
              type="button"
              class="button"
              aria-keyshortcuts={String(index + 1)}
              onClick={() => onGrade(grade)}
            >
              <kbd aria-hidden="true">{index + 1}</kbd>
              {text.grades[grade]} <small>{intervalText(intervals[grade], lang)}</small>
            </button>
          ))}
        </div>
      ) : (
        <div class="grades">
          <button type="button" class="button primary" onClick={() => setRevealed(true)}>
            {text.reveal} <kbd aria-hidden="true">{text.space}</kbd>
          </button>
        </div>
      )}
    </article>
  );
}
