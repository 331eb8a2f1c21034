import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { pasteText } from "../../i18n/paste.ts";
import { Sentence } from "../controls/Sentence.tsx";
import type { Desk } from "../stores/desk.ts";
import { slipOf } from "../stores/slip.ts";

/** Names the cause when pasted code is not in the program's language. */
export function SlipAdvice({ desk, lang }: { desk: Desk; lang: Language }): JSX.Element | null {
  const slip = slipOf(desk);
  if (!slip) return null;
  const text = pasteText[lang];
  const sentence =
    slip.kind === "punctuation"
      ? text.punctuation(slip.line, slip.character, slip.twin)
      : text[slip.kind](slip.line);
  return (
    <p>
      <Sentence text={sentence} />
    </p>
  );
}
