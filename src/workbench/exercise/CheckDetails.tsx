import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { checkingText } from "../../i18n/checking.ts";
import type { Language } from "../../i18n/language.ts";
import type { Mismatch } from "../../trace/checks/judge.ts";
import { conversationOf } from "../../trace/explain/messages.ts";
import { tokenize } from "../../trace/format-value.ts";
import type { Value } from "../../trace/value.ts";
import { Sentence } from "../controls/Sentence.tsx";
import { ShownNotation } from "../values/notation.ts";
import { ValueView } from "../values/ValueView.tsx";
import type { Row } from "./inputs-used.ts";
import { wordMismatch } from "./word-mismatch.ts";
import type { Piece } from "./word-pattern.ts";

/** Up to here a value is written as the expected one is, so that the two can be compared by eye. */
const FLAT_LENGTH = 240;

function Pieces({ pieces }: { pieces: readonly Piece[] }): JSX.Element {
  return (
    <span class="value">
      {pieces.map(({ kind, text }) => (
        <span class={`value-${kind}`}>{text}</span>
      ))}
    </span>
  );
}

function Shown({ value, lang }: { value: Value; lang: Language }): JSX.Element {
  const { tokens, cut } = tokenize(value, FLAT_LENGTH, useContext(ShownNotation));
  if (cut || conversationOf(value)) return <ValueView value={value} lang={lang} />;
  return <Pieces pieces={tokens} />;
}

interface Props {
  inputs: readonly Row[];
  /** Absent if the check was cut short. */
  mismatch?: Mismatch;
  lang: Language;
}

/** What a check gave the graph, what it expected and what happened. */
export function CheckDetails({ inputs, mismatch, lang }: Props): JSX.Element {
  const text = checkingText[lang];
  const notation = useContext(ShownNotation);
  const wording = mismatch && wordMismatch(mismatch, lang, notation);
  return (
    <>
      <p>
        <Sentence text={wording?.sentence ?? text.cutShort} />
      </p>
      <dl>
        {inputs.map(([label, value]) => (
          <>
            <dt>{label}</dt>
            <dd>
              <Shown value={value} lang={lang} />
            </dd>
          </>
        ))}
        {wording && (
          <>
            <dt>{text.expected}</dt>
            <dd data-expected>
              <Pieces pieces={wording.expected} />
            </dd>
            <dt>{text.actual}</dt>
            <dd data-actual>
              {"value" in wording.actual ? (
                <Shown value={wording.actual.value} lang={lang} />
              ) : (
                <Pieces pieces={wording.actual.pieces} />
              )}
            </dd>
          </>
        )}
        {wording?.where && (
          <>
            <dt>{text.where}</dt>
            <dd class="value">{wording.where}</dd>
          </>
        )}
      </dl>
    </>
  );
}
