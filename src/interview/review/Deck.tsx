import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pageUrl } from "../../course/routes.ts";
import { LANGUAGE_TAGS, type Language } from "../../i18n/language.ts";
import { progressText } from "../../i18n/progress.ts";
import { reviewText } from "../../i18n/review.ts";
import { rateWith, reviewProblem, type Grade } from "../../learner/review.ts";
import { startOfDay } from "../../learner/review/days.ts";
import type { Scheduler } from "../../learner/review/scheduler.ts";
import { Flashcard } from "./Flashcard.tsx";
import { NEW_PER_DAY, queueOf, type Entry } from "./queue.ts";

interface Props {
  lang: Language;
  all: readonly Entry[];
  now: number;
  scheduler: Scheduler;
}

/** Today's queue, one card at a time. */
export function Deck({ lang, all, now, scheduler }: Props): JSX.Element {
  const text = reviewText[lang];
  const [raised, setRaised] = useState({ day: 0, newToday: NEW_PER_DAY });
  const queue = queueOf(all, now, raised.day === startOfDay(now) ? raised.newToday : NEW_PER_DAY);
  const { entries, fresh, heldBack, started, nextDue } = queue;
  const problem = reviewProblem();

  // A card that falls due must not take the place of the one being read.
  const shown = useRef<string>();
  const turnOf = ({ card, history }: Entry): string => `${card.id} ${history.ratings.length}`;
  const entry = entries.find((each) => turnOf(each) === shown.current) ?? entries[0];
  shown.current = entry && turnOf(entry);

  const deck = useRef<HTMLDivElement>(null);
  const acted = useRef(false);
  useLayoutEffect(() => {
    if (acted.current) deck.current?.querySelector("h2")?.focus();
    acted.current = false;
  }, [shown.current]);

  function onGrade(id: string, grade: Grade): void {
    acted.current = true;
    rateWith(scheduler, id, grade);
  }

  function addMore(): void {
    acted.current = true;
    setRaised({ day: startOfDay(now), newToday: started + NEW_PER_DAY });
  }

  const dayOf = (time: number): string =>
    new Date(time).toLocaleDateString(LANGUAGE_TAGS[lang], { month: "long", day: "numeric" });

  return (
    <div ref={deck} class="deck">
      <p role="status" class="study-tally">
        {text.left(entries.length - fresh, fresh)}
      </p>
      {problem && <p role="alert">{progressText[lang].problems[problem]}</p>}
      {entry ? (
        <Flashcard
          key={shown.current}
          lang={lang}
          entry={entry}
          intervals={scheduler(entry.history, now)}
          onGrade={(grade) => onGrade(entry.card.id, grade)}
        />
      ) : (
        <div class="flashcard">
          <h2 tabIndex={-1}>{text.done}</h2>
          {nextDue && (
            <p>{nextDue < startOfDay(now, 1) ? text.laterToday : text.nextDue(dayOf(nextDue))}</p>
          )}
          <div class="study-actions">
            {heldBack > 0 && (
              <button type="button" class="button" onClick={addMore}>
                {text.more(Math.min(heldBack, NEW_PER_DAY))}
              </button>
            )}
            <a class="button" href={pageUrl(lang, "interview/drills/")}>
              {text.drills}
            </a>
          </div>
        </div>
      )}
    </div>
  );
}
