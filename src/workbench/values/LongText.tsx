import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { valuesText } from "../../i18n/values.ts";
import { startOf } from "../../trace/format-value.ts";
import type { Leaf } from "../../trace/value-shape.ts";

const FIRST_PAGE = 200;
const PAGE = 4000;

/** Text too long for one line, with its own line breaks, shown a page at a time. */
export function LongText({ leaf, lang }: { leaf: Leaf; lang: Language }): JSX.Element {
  const [length, setLength] = useState(FIRST_PAGE);
  const shown = startOf(leaf.text, length);
  const rest = leaf.text.length - shown.length;
  const quote = leaf.kind === "string" ? '"' : "";
  return (
    <>
      <span class={`value-${leaf.kind}`}>{quote + shown + (rest > 0 ? "…" : quote)}</span>
      {rest > 0 && (
        <button type="button" class="value-more" onClick={() => setLength(length + PAGE)}>
          {valuesText[lang].moreText(rest)}
        </button>
      )}
    </>
  );
}
