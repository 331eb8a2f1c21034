import type { ComponentChildren, JSX } from "preact";
import { interviewText } from "../../i18n/interview.ts";
import type { Language } from "../../i18n/language.ts";
import { mockText } from "../../i18n/mock.ts";
import { withTurn } from "../../learner/mocks/mock.ts";
import { changeMock } from "../../learner/mocks/store.ts";
import { replyText } from "../predict/reply.ts";
import { Answer, html, Rubric } from "../question/Answer.tsx";
import { pointsOf, verdictOf, type Asked } from "./score.ts";
import { TaskResult } from "./TaskResult.tsx";

interface Props {
  asked: Asked;
  lang: Language;
}

interface FrameProps extends Props {
  mark: JSX.Element;
  points?: "list";
  children: ComponentChildren;
}

function Frame({ asked, lang, mark, points, children }: FrameProps): JSX.Element {
  const { turn, card, index } = asked;
  const text = mockText[lang];
  return (
    <div class="mock-result flow" data-question={card.id}>
      <p class="mock-eyebrow">
        {text.turn(index + 1, false)} · {interviewText[lang].kinds[card.kind]}
        {mark}
      </p>
      <h3 {...html(card.question)} />
      {children}
      <details>
        <summary>{text.model}</summary>
        <Answer card={card} lang={lang} heading="h4" points={points} notes={turn.followUpNotes} />
      </details>
      <p>
        <a href={card.url}>{text.openQuestion}</a>
      </p>
    </div>
  );
}

export function GradedTurn({ asked, lang }: Props): JSX.Element {
  const text = mockText[lang];
  const { prediction } = asked.card;
  const verdict = verdictOf(asked.turn);
  const mark = <strong data-verdict={verdict}>{verdict && text.verdicts[verdict]}</strong>;
  const reply = prediction && replyText(prediction, asked.turn.reply);

  return (
    <Frame asked={asked} lang={lang} mark={mark} points="list">
      {prediction ? (
        <>
          <dl>
            <dt>{text.yourAnswer}</dt>
            <dd>{reply ? <code>{reply}</code> : text.verdicts.skipped}</dd>
            <dt>{interviewText[lang].traceSays}</dt>
            <dd>
              <code>{prediction.answer}</code>
            </dd>
          </dl>
          <details>
            <summary>{text.program}</summary>
            <div {...html(prediction.highlighted)} />
          </details>
        </>
      ) : (
        <TaskResult asked={asked} lang={lang} />
      )}
    </Frame>
  );
}

export function SelfScoredTurn({ mockId, asked, lang }: Props & { mockId: string }): JSX.Element {
  const { turn, card, index } = asked;
  const mark = <strong>{mockText[lang].covered(pointsOf(asked), card.points.length)}</strong>;

  function tick(point: number, covered: boolean): void {
    const others = turn.ticked.filter((each) => each !== point);
    const ticked = covered ? [...others, point] : others;
    changeMock(mockId, (mock) => withTurn(mock, index, { ticked }));
  }

  return (
    <Frame asked={asked} lang={lang} mark={mark}>
      {turn.notes && <blockquote class="own-notes">{turn.notes}</blockquote>}
      <Rubric points={card.points} ticked={turn.ticked} lang={lang} onTick={tick} />
    </Frame>
  );
}
