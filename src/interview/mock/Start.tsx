import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGE_TAGS, type Language } from "../../i18n/language.ts";
import { mockText } from "../../i18n/mock.ts";
import { LENGTHS, type Length, type Mock } from "../../learner/mocks/mock.ts";
import type { Card } from "../bank/card.ts";
import { Loading } from "./Loading.tsx";
import { PLANS } from "./plan.ts";

interface Props {
  mocks: readonly Mock[];
  unreadable: readonly string[];
  cards?: readonly Card[];
  retry?: () => void;
  lang: Language;
  onStart: (minutes: Length) => void;
  onOpen: (id: string) => void;
}

export function Start(props: Props): JSX.Element {
  const { mocks, unreadable, cards, retry, lang, onStart, onOpen } = props;
  const text = mockText[lang];
  const [minutes, setMinutes] = useState<Length>(30);
  const dates = new Intl.DateTimeFormat(LANGUAGE_TAGS[lang], {
    dateStyle: "medium",
    timeStyle: "short",
  });

  return (
    <div class="mock-column prose flow">
      <h1>{text.title}</h1>
      <p class="mock-lead">{text.description}</p>
      <ul>
        {text.rules.map((rule) => (
          <li>{rule}</li>
        ))}
      </ul>
      <p class="mock-warning without-script">{text.needsScript}</p>
      {!cards ? (
        <div class="needs-script">
          <Loading retry={retry} lang={lang} />
        </div>
      ) : (
        <div>
          <fieldset class="mock-lengths">
            <legend>{text.length}</legend>
            {LENGTHS.map((length) => (
              <label>
                <input
                  type="radio"
                  name="length"
                  checked={length === minutes}
                  onChange={() => setMinutes(length)}
                />
                <strong>{text.minutes(length)}</strong>
                <span>{text.questions(PLANS[length].length)}</span>
              </label>
            ))}
          </fieldset>
          <button type="button" class="button primary large" onClick={() => onStart(minutes)}>
            {text.start}
          </button>
        </div>
      )}
      {cards && mocks.length > 0 && (
        <>
          <h2>{text.earlier}</h2>
          <div class="mock-actions">
            {mocks.map(({ id, startedAt, minutes }) => (
              <button type="button" class="button" onClick={() => onOpen(id)}>
                {dates.format(startedAt)} · {text.minutes(minutes)}
              </button>
            ))}
          </div>
        </>
      )}
      {unreadable.length > 0 && <p class="mock-warning">{text.unreadable(unreadable.length)}</p>}
    </div>
  );
}
