import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { mockText } from "../../i18n/mock.ts";

interface Props {
  retry?: () => void;
  failure?: string;
  lang: Language;
}

export function Loading({ retry, failure, lang }: Props): JSX.Element {
  const text = mockText[lang];
  if (!retry) return <p class="mock-note">{text.loading}</p>;
  return (
    <p class="mock-warning" role="alert">
      {failure ?? text.notLoaded}
      <button type="button" class="button" onClick={retry}>
        {text.retry}
      </button>
    </p>
  );
}
