import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { lessonLinkText } from "../../i18n/lesson-link.ts";
import { mistakeUrl, type MistakeKind } from "../reference-url.ts";

interface Props {
  kind: MistakeKind;
  id: string;
  lang: Language;
}

export function ReferenceLink({ kind, id, lang }: Props): JSX.Element {
  return (
    <a class="reference-link" href={mistakeUrl(lang, kind, id)}>
      {lessonLinkText[lang].reference}
    </a>
  );
}
