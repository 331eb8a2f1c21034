import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { courseText } from "../../i18n/course.ts";
import { interviewText } from "../../i18n/interview.ts";
import type { Language } from "../../i18n/language.ts";
import type { Puzzle } from "../bank/card.ts";
import { feedReview, hasPeeked, revealAnswer } from "../question/visit.ts";
import { PuzzleInput } from "./PuzzleInput.tsx";
import { isRight, lackOf, type Reply } from "./reply.ts";

interface Props {
  id: string;
  puzzle: Puzzle;
  lang: Language;
}

/** A prediction on its own page: one try, graded at once. */
export function PredictionForm({ id, puzzle, lang }: Props): JSX.Element {
  const text = interviewText[lang];
  const status = useRef<HTMLParagraphElement>(null);
  const [ready, setReady] = useState(false);
  const [reply, setReply] = useState<Reply>([]);
  const [outcome, setOutcome] = useState<"right" | "wrong" | "choose" | "state">();
  const graded = outcome === "right" || outcome === "wrong";
  useEffect(() => setReady(true), []);

  function submit(event: Event): void {
    event.preventDefault();
    const lack = lackOf(puzzle, reply);
    if (lack) return setOutcome(lack);
    const right = isRight(puzzle, reply);
    setOutcome(right ? "right" : "wrong");
    if (!right || !hasPeeked()) feedReview(id, right ? "good" : "again");
    revealAnswer();
    // The button is about to go.
    status.current?.focus();
  }

  function change(changed: Reply): void {
    setReply(changed);
    setOutcome(undefined);
  }

  return (
    <form class="prediction" onSubmit={submit}>
      <PuzzleInput
        puzzle={puzzle}
        reply={reply}
        locked={!ready || graded}
        lang={lang}
        onChange={change}
      />
      <div class="prediction-foot needs-script">
        {!graded && (
          <button class="button primary" disabled={!ready}>
            {text.submit}
          </button>
        )}
        <p ref={status} tabIndex={-1} aria-live="polite" data-outcome={outcome}>
          {graded ? courseText[lang][outcome] : outcome && text.incomplete[outcome]}
        </p>
      </div>
    </form>
  );
}
