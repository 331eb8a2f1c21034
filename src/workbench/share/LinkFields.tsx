import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { shareText } from "../../i18n/share.ts";
import { addressOf, embedSnippet } from "./addresses.ts";
import { CopyField } from "./CopyField.tsx";

interface Props {
  fragment: string;
  /** Names a lesson's example, which is embedded by its name instead of its files. */
  query?: string;
  hint: string;
  lang: Language;
}

/** Many chat apps cut a message off at about this length. */
const LONG_LINK = 4_000;

/** A link, copied at once, and the snippet that embeds the same thing. */
export function LinkFields({ fragment, query, hint, lang }: Props): JSX.Element {
  const text = shareText[lang];
  const link = addressOf("playground", lang, fragment);
  const snippet = embedSnippet(addressOf("embed", lang, query ?? fragment), text.frameTitle);
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return (
    <>
      <CopyField label={text.link} text={link} hint={hint} atOnce lang={lang} />
      {link.length > LONG_LINK && <p class="share-caution">{text.long(link.length)}</p>}
      {isLocal && <p class="share-caution">{text.local(location.host)}</p>}
      <CopyField label={text.snippet} text={snippet} hint={text.snippetHint} lang={lang} />
    </>
  );
}
