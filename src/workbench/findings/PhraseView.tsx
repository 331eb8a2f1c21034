import type { JSX } from "preact";
import { findingsText } from "../../i18n/findings.ts";
import type { Phrase } from "../../i18n/findings/phrase.ts";
import type { Language } from "../../i18n/language.ts";
import { displayName } from "../../trace/names.ts";

export function PhraseView({ phrase, lang }: { phrase: Phrase; lang: Language }): JSX.Element {
  const { separator } = findingsText[lang];
  const codes = (names: readonly string[]): JSX.Element[] =>
    names.map((name, index) => (
      <>
        {index > 0 && separator}
        <code>{displayName(name)}</code>
      </>
    ));
  return <>{phrase.map((part) => (typeof part === "string" ? part : codes(part)))}</>;
}
