import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { endingText } from "../../i18n/endings.ts";
import type { Language } from "../../i18n/language.ts";
import { Icon } from "../controls/Icon.tsx";
import { Sentence } from "../controls/Sentence.tsx";
import type { Desk } from "../stores/desk.ts";
import { Unaided } from "../unaided.ts";
import { endlessRunSentences } from "./endless-run.ts";
import { EngineErrorNote } from "./EngineErrorNote.tsx";
import { explainEnding } from "./explain-ending.ts";
import { knownErrorOf } from "./known-error.ts";
import { SlipAdvice } from "./SlipAdvice.tsx";
import "./EndingAlert.css";

export function EndingAlert({ desk, lang }: { desk: Desk; lang: Language }): JSX.Element | null {
  const aided = !useContext(Unaided);
  const explanation = explainEnding(
    desk.trace.value.ending,
    desk.failure.value,
    lang,
    desk.language === "python" ? "python" : desk.runtime.value,
  );
  if (!explanation) return null;
  const { title, message, advice, location } = explanation;
  const error = desk.failure.value?.error;
  const { trace, run } = desk.cursor.position.value;
  const known = aided && error && knownErrorOf(error, trace, run);
  const loop = aided ? endlessRunSentences(trace, lang) : [];

  return (
    <div class="ending-alert">
      <Icon name="alert" />
      <div role="alert" tabIndex={0}>
        <p class={message === undefined ? undefined : "ending-alert-error"}>
          <strong>{title}</strong>
          {message && `: ${message}`}
        </p>
        <SlipAdvice desk={desk} lang={lang} />
        {[...advice, ...loop].map((sentence) => (
          <p>
            <Sentence text={sentence} />
          </p>
        ))}
      </div>
      {location && (
        <button
          type="button"
          class="button"
          title={`${location.file}:${location.line}`}
          onClick={() => desk.reveal(location)}
        >
          {endingText[lang].goToLine(location.line)}
        </button>
      )}
      {known && <EngineErrorNote error={error} known={known} cursor={desk.cursor} lang={lang} />}
    </div>
  );
}
