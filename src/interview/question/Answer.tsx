import type { JSX } from "preact";
import { interviewText } from "../../i18n/interview.ts";
import type { Language } from "../../i18n/language.ts";
import type { Card, Html } from "../bank/card.ts";
import "../../course/prose.css";
import "./Answer.css";

export const html = (__html: Html): { dangerouslySetInnerHTML: { __html: Html } } => ({
  dangerouslySetInnerHTML: { __html },
});

interface RubricProps {
  points: readonly Html[];
  lang: Language;
  /** Without these two the browser keeps the ticks, so it needs no script. */
  ticked?: readonly number[];
  onTick?: (point: number, covered: boolean) => void;
}

export function Rubric({ points, lang, ticked, onTick }: RubricProps): JSX.Element {
  return (
    <fieldset class="rubric">
      <legend>{interviewText[lang].rubric}</legend>
      {points.map((point, index) => (
        <label>
          <input
            type="checkbox"
            checked={ticked?.includes(index)}
            onChange={({ currentTarget }) => onTick?.(index, currentTarget.checked)}
          />
          <span {...html(point)} />
        </label>
      ))}
    </fieldset>
  );
}

interface Props {
  card: Card;
  lang: Language;
  heading?: "h2" | "h4";
  /** How the points are shown, if they are not shown elsewhere. */
  points?: "list" | "rubric";
  /** What the learner noted for each follow-up. */
  notes?: readonly string[];
}

/** All that is held back until a question has been tried. It works without script. */
export function Answer({ card, lang, heading: H = "h2", points, notes }: Props): JSX.Element {
  const text = interviewText[lang];
  const part = (title: string, body: JSX.Element, look?: string): JSX.Element => (
    <div class={look}>
      <H data-pagefind-ignore>{title}</H>
      {body}
    </div>
  );

  return (
    <div class="answer">
      {part(text.spoken, <div class="flow" {...html(card.spoken)} />, "answer-spoken")}
      {points === "rubric" && <Rubric points={card.points} lang={lang} />}
      {part(text.deeper, <div class="flow" {...html(card.deeper)} />)}
      {points === "list" &&
        part(
          text.points,
          <ul>
            {card.points.map((point) => (
              <li {...html(point)} />
            ))}
          </ul>,
        )}
      {part(text.wrong, <div class="flow" {...html(card.wrong)} />, "answer-wrong")}
      {part(
        text.followUps,
        <>
          {card.followUps.map(({ ask, answer }, index) => (
            <div class="follow-up">
              <p {...html(ask)} />
              {notes?.[index] && <blockquote class="own-notes">{notes[index]}</blockquote>}
              <details>
                <summary data-pagefind-ignore>{text.answer}</summary>
                <div class="flow" {...html(answer)} />
              </details>
            </div>
          ))}
        </>,
      )}
      {card.lesson && (
        <p data-pagefind-ignore>
          {text.lesson}
          <a href={card.lesson.href}>{card.lesson.title}</a>
        </p>
      )}
    </div>
  );
}
