import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { valuesText } from "../../i18n/values.ts";
import { tokenize } from "../../trace/format-value.ts";
import type { Step } from "../../trace/model.ts";
import { onlyGrew } from "./added-items.ts";
import { stateRows, type StateRow } from "./state-rows.ts";
import { Tokens } from "./Tokens.tsx";
import { ValueView } from "./ValueView.tsx";
import "./StateView.css";

const OLD_VALUE_LENGTH = 36;
const MARKS = { added: "+", changed: "~", removed: "−" };

/** A step's snapshot, a row to a key, with what the step changed marked. */
export function StateView({ step, lang }: { step: Step; lang: Language }): JSX.Element {
  const text = valuesText[lang];
  const rows = stateRows(step);
  if (rows.length === 0) return <p class="state-empty">{text.emptyState}</p>;
  return (
    <dl class="state">
      {rows.map((row) => (
        <div key={row.key} class="state-row" data-key={row.key} data-change={row.kind}>
          <dt>
            {row.kind !== "kept" && row.kind !== "unset" && (
              <span
                class="state-mark"
                role="img"
                aria-label={text[row.kind]}
                title={text[row.kind]}
              >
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
            <RowValue row={row} lang={lang} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function RowValue({ row, lang }: { row: StateRow; lang: Language }): JSX.Element {
  const { kind, before, after } = row;
  const text = valuesText[lang];
  const replaced = kind !== "kept" && before !== undefined && !onlyGrew(before, after);
  return (
    <>
      {replaced && (
        <>
          <del class="value">
            <Tokens tokens={tokenize(before, OLD_VALUE_LENGTH).tokens} />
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
