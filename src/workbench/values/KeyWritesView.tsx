import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { valuesText } from "../../i18n/values.ts";
import { writesText } from "../../i18n/writes.ts";
import type { KeyWrites } from "../../trace/explain/key-writes.ts";
import { displayName } from "../../trace/names.ts";
import type { Value } from "../../trace/value.ts";
import { Capped } from "../controls/Capped.tsx";
import { ValueView } from "./ValueView.tsx";
import "./KeyWritesView.css";

interface Props {
  written: KeyWrites;
  before: Value | undefined;
  lang: Language;
}

/** A key's old value, then each task's write in the order the engine took them. */
export function KeyWritesView({ written: { how, writes }, before, lang }: Props): JSX.Element {
  const text = writesText[lang];
  return (
    <dd class="key-writes">
      <p>{text.rule[how]}</p>
      <p class="key-write">
        <span>{text.before}</span>
        {before === undefined ? (
          <span>{valuesText[lang].unset}</span>
        ) : (
          <ValueView value={before} lang={lang} folded />
        )}
      </p>
      <Capped items={writes} lang={lang}>
        {({ task: { node, trigger }, value, discarded }) => (
          <p class="key-write" data-write={node}>
            <span>
              <code>{displayName(node)}</code>
              {trigger.kind === "send" && ` Send ${trigger.index + 1}`}
              {discarded && <em> {text.discarded}</em>}
            </span>
            <ValueView value={value} lang={lang} />
          </p>
        )}
      </Capped>
    </dd>
  );
}
