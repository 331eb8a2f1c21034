import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { interviewText } from "../../i18n/interview.ts";
import type { Language } from "../../i18n/language.ts";
import { mockText } from "../../i18n/mock.ts";
import type { Mock, Turn } from "../../learner/mocks/mock.ts";
import { withoutLinks } from "../bank/without-links.ts";
import { PuzzleInput } from "../predict/PuzzleInput.tsx";
import { orderOf } from "../predict/reply.ts";
import { html } from "../question/Answer.tsx";
import type { Asked } from "./score.ts";
import { isTask } from "./task.ts";
import { TaskBench } from "./TaskBench.tsx";
import { answerTurn } from "./turn-store.ts";
import { useArrival } from "./use-arrival.ts";

interface Props {
  mock: Mock;
  asked: Asked;
  /** Offered once the answer has been submitted. */
  onward: JSX.Element;
  lang: Language;
}

/** One question, then its follow-ups. Those may hint at the answer, so it is final by then. */
export function TurnView({ mock, asked, onward, lang }: Props): JSX.Element {
  const { turn, card, index } = asked;
  const { prediction } = card;
  const [text, common] = [mockText[lang], interviewText[lang]];
  const heading = useArrival();
  const followUps = useRef<HTMLHeadingElement>(null);
  const wasSubmitted = useRef(turn.submitted);
  const answer = (change: Partial<Turn>): void => answerTurn(mock.id, index, change);

  useLayoutEffect(() => {
    if (!wasSubmitted.current) followUps.current?.focus();
  }, [turn.submitted]);

  function submit(): void {
    const reply = prediction?.form === "order" ? orderOf(prediction.steps, turn.reply) : turn.reply;
    answer({ reply: [...reply], submitted: true });
  }

  function noteFollowUp(at: number, notes: string): void {
    const all = card.followUps.map((_, each) => turn.followUpNotes[each] ?? "");
    answer({ followUpNotes: all.with(at, notes) });
  }

  return (
    <div class="mock-turn" data-question={card.id} data-kind={card.kind}>
      <div class="mock-question prose flow">
        <p class="mock-eyebrow">
          {text.position(index + 1, mock.turns.length)} · {common.kinds[card.kind]}
        </p>
        <h1 ref={heading} tabIndex={-1} {...html(withoutLinks(card.question))} />
        {card.task && <div class="flow" {...html(withoutLinks(card.task))} />}
      </div>
      {prediction && <div class="mock-stage mock-code" {...html(prediction.highlighted)} />}
      {isTask(card) && <TaskBench mockId={mock.id} asked={asked} lang={lang} />}
      <div class="mock-answer prose flow">
        {prediction && (
          <PuzzleInput
            puzzle={prediction}
            reply={turn.reply}
            locked={turn.submitted}
            lang={lang}
            onChange={(reply) => answer({ reply: [...reply] })}
          />
        )}
        {!prediction && !isTask(card) && (
          <label class="mock-notes">
            <span class="mock-note">{text.notes}</span>
            <textarea
              rows={card.kind === "design" ? 10 : 5}
              readOnly={turn.submitted}
              value={turn.notes}
              onInput={({ currentTarget }) => answer({ notes: currentTarget.value })}
            />
          </label>
        )}
        {turn.submitted ? (
          <>
            <h2 ref={followUps} tabIndex={-1}>
              {common.followUps}
            </h2>
            {card.followUps.map(({ ask }, at) => (
              <label class="mock-notes">
                <span {...html(withoutLinks(ask))} />
                <textarea
                  rows={2}
                  value={turn.followUpNotes[at] ?? ""}
                  onInput={({ currentTarget }) => noteFollowUp(at, currentTarget.value)}
                />
              </label>
            ))}
            <div>{onward}</div>
          </>
        ) : (
          <div>
            <button type="button" class="button primary" onClick={submit}>
              {common.submit}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
