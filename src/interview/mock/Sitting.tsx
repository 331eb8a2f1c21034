import type { JSX } from "preact";
import { interviewText } from "../../i18n/interview.ts";
import type { Language } from "../../i18n/language.ts";
import { mockText } from "../../i18n/mock.ts";
import { ended, type Mock } from "../../learner/mocks/mock.ts";
import { changeMock } from "../../learner/mocks/store.ts";
import { Icon } from "../../workbench/controls/Icon.tsx";
import type { Card } from "../bank/card.ts";
import { Clock } from "./Clock.tsx";
import { Confirm } from "./Confirm.tsx";
import { TurnView } from "./TurnView.tsx";
import "./Sitting.css";

interface Props {
  mock: Mock;
  cards: readonly Card[];
  lang: Language;
}

/** An interview that is under way: the clock, the way round its questions, and the one on show. */
export function Sitting({ mock, cards, lang }: Props): JSX.Element {
  const text = mockText[lang];
  const { id, turns, position } = mock;
  const turn = turns[position];
  const card = cards.find((each) => each.id === turn?.question);
  const goTo = (to: number): void => changeMock(id, (stored) => ({ ...stored, position: to }));
  const end = (): void => changeMock(id, (stored) => ended(stored, Date.now()));
  const words = { label: text.end, question: text.sure, yes: text.confirm, no: text.cancel };

  const onward =
    position + 1 < turns.length ? (
      <button type="button" class="button primary" onClick={() => goTo(position + 1)}>
        {interviewText[lang].next}
        <Icon name="arrow" />
      </button>
    ) : (
      <Confirm words={words} primary onConfirm={end} />
    );

  return (
    <>
      <div class="mock-bar">
        <Clock mock={mock} lang={lang} onTimeUp={end} />
        <nav aria-label={text.turns}>
          {turns.map(({ submitted }, index) => (
            <button
              type="button"
              class="button quiet"
              aria-label={text.turn(index + 1, submitted)}
              aria-current={index === position ? "step" : undefined}
              onClick={() => goTo(index)}
            >
              {index + 1}
              {submitted && <Icon name="check" />}
            </button>
          ))}
        </nav>
        <Confirm words={words} onConfirm={end} />
      </div>
      {turn && card ? (
        <TurnView
          key={position}
          mock={mock}
          asked={{ turn, card, index: position }}
          onward={onward}
          lang={lang}
        />
      ) : (
        <div class="mock-column">
          <h1>{text.gone}</h1>
          {onward}
        </div>
      )}
    </>
  );
}
