import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { workbenchText } from "../../i18n/workbench.ts";

const PAGE = 20;
/** Nobody reads through a longer list, so fewer of its items are drawn at first. */
const HUGE = { items: 200, page: 5 };

interface Props<Item> {
  items: readonly Item[];
  lang: Language;
  children: (item: Item) => JSX.Element;
}

/** The start of a list, with the rest on request: one step may have thousands of Sends. */
export function Capped<Item>({ items, lang, children }: Props<Item>): JSX.Element {
  const [raisedLimit, setRaisedLimit] = useState<number>();
  const limit = raisedLimit ?? (items.length > HUGE.items ? HUGE.page : PAGE);
  return (
    <>
      {items.slice(0, limit).map(children)}
      {items.length > limit && (
        <button type="button" class="button quiet" onClick={() => setRaisedLimit(limit * 5)}>
          {workbenchText[lang].showMore(items.length - limit)}
        </button>
      )}
    </>
  );
}
