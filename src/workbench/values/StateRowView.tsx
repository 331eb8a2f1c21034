import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { valuesText } from "../../i18n/values.ts";
import { writesText } from "../../i18n/writes.ts";
import type { KeyWrites } from "../../trace/explain/key-writes.ts";
import { conversationOf } from "../../trace/explain/messages.ts";
import { tokenize } from "../../trace/format-value.ts";
import { isList } from "../../trace/value.ts";
import { onlyGrew } from "./added-items.ts";
import { KeyWritesView } from "./KeyWritesView.tsx";
import { ShownNotation } from "./notation.ts";
import type { StateRow } from "./state-rows.ts";
import { Tokens } from "./Tokens.tsx";
import { ValueView } from "./ValueView.tsx";

const OLD_VALUE_LENGTH = 36;
const MARKS = { added: "+", changed: "~", removed: "−" };

interface Props {
  row: StateRow;
  written?: KeyWrites;
  lang: Language;
}

function howLabel({ kind }: StateRow, { how, writes }: KeyWrites, lang: Language): string {
  const text = writesText[lang];
  if (how === "replaced" && kind !== "changed") return kind === "kept" ? text.rewritten : text.set;
  return text.how[how] + (writes.length > 1 ? ` ×${writes.length}` : "");
}

/** One key of a snapshot. Once opened, it stays open from step to step. */
export function StateRowView({ row, written, lang }: Props): JSX.Element {
  const text = valuesText[lang];
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? written?.how === "conflict";
  return (
    <div class="state-row" data-key={row.key} data-change={row.kind} data-how={written?.how}>
      <dt>
        {row.kind !== "kept" && row.kind !== "unset" && (
          <span class="state-mark" role="img" aria-label={text[row.kind]} title={text[row.kind]}>
            {MARKS[row.kind]}
          </span>
        )}
        {row.key || text.state}
        {row.reducer && (
          <span class="state-reducer" title={text.reducerHint}>
            {text.reducer}
          </span>
        )}
      </dt>
      <dd>
        {written && (
          <button
            type="button"
            class="state-how"
            aria-expanded={open}
            onClick={() => setChosen(!open)}
          >
            {howLabel(row, written, lang)}
          </button>
        )}
        <RowValue row={row} lang={lang} />
      </dd>
      {written && open && <KeyWritesView written={written} before={row.before} lang={lang} />}
    </div>
  );
}

function RowValue({ row: { kind, before, after }, lang }: Props): JSX.Element {
  const text = valuesText[lang];
  const notation = useContext(ShownNotation);
  // A conversation marks for itself what it lost.
  const showsOld =
    isList(before) && isList(after) && conversationOf(before) && conversationOf(after);
  const replaced = kind !== "kept" && before !== undefined && !onlyGrew(before, after) && !showsOld;
  return (
    <>
      {replaced && (
        <>
          <del class="value">
            <Tokens tokens={tokenize(before, OLD_VALUE_LENGTH, notation).tokens} />
          </del>{" "}
          <span class="state-arrow" role="img" aria-label={text.becomes}>
            →
          </span>{" "}
        </>
      )}
      {after === undefined ? (
        <span class="state-unset">{text.unset}</span>
      ) : (
        <ValueView value={after} before={kind === "changed" ? before : undefined} lang={lang} />
      )}
    </>
  );
}
