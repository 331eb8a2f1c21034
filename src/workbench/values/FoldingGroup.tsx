import type { ComponentChildren, JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { valuesText } from "../../i18n/values.ts";
import { AFTER_KEY, fieldLabel, formatValue, type Token } from "../../trace/format-value.ts";
import type { Notation } from "../../trace/python.ts";
import type { Group } from "../../trace/value-shape.ts";
import type { Value } from "../../trace/value.ts";
import { ShownNotation } from "./notation.ts";
import { Tokens } from "./Tokens.tsx";

const FIRST_PAGE = 8;
const PAGE = 100;
const KEY_LENGTH = 40;

interface Props {
  group: Group;
  /** What stands for the group while it is folded. */
  preview: readonly Token[];
  added: readonly number[];
  startsOpen: boolean;
  lang: Language;
  renderItem: (item: Value) => ComponentChildren;
}

/** A list or object with an item to a line. Only the items in view are rendered. */
export function FoldingGroup(props: Props): JSX.Element {
  const { group, preview, added, lang, renderItem } = props;
  const { name, brackets, items } = group;
  const text = valuesText[lang];
  const notation = useContext(ShownNotation);
  const [open, setOpen] = useState(props.startsOpen);
  const [extra, setExtra] = useState({ earlier: 0, later: 0 });
  // The first page ends at the last added item, since what a step added is what the reader wants.
  const pageEnd = Math.max(
    FIRST_PAGE,
    Math.min((added.at(-1) ?? 0) + 1, (added[0] ?? 0) + FIRST_PAGE),
  );
  const start = Math.max(0, pageEnd - FIRST_PAGE - extra.earlier);
  const end = Math.min(items.length, pageEnd + extra.later);
  const isAdded = new Set(added);
  const pager = (side: keyof typeof extra, label: string): JSX.Element => (
    <button
      type="button"
      class="value-more"
      onClick={() => setExtra({ ...extra, [side]: extra[side] + PAGE })}
    >
      {label}
    </button>
  );
  return (
    <>
      <button type="button" class="value-fold" aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? (
          <>
            {name && <span class="value-name">{brackets === "()" ? name : `${name} `}</span>}
            <span class="value-punctuation">{brackets.charAt(0)}</span>
            <span class="value-count">{text.items(items.length)}</span>
          </>
        ) : (
          <Tokens tokens={preview} />
        )}
      </button>
      {open && (
        <>
          <span class="value-items">
            {start > 0 && pager("earlier", text.earlier(start))}
            {items.slice(start, end).map((item, offset) => {
              const index = start + offset;
              const Line = isAdded.has(index) ? "ins" : "span";
              return (
                <Line key={index} class="value-item">
                  <span class="value-key">{keyOf(group, index, notation)}</span>
                  {renderItem(item)}
                </Line>
              );
            })}
            {end < items.length && pager("later", text.more(items.length - end))}
          </span>
          <span class="value-punctuation">{brackets.charAt(1)}</span>
        </>
      )}
    </>
  );
}

function keyOf({ fields, keys, brackets }: Group, index: number, notation: Notation): string {
  if (fields) return fieldLabel(fields[index] ?? "", brackets, notation);
  return keys ? formatValue(keys[index] ?? null, KEY_LENGTH, notation) + AFTER_KEY[notation] : "";
}
