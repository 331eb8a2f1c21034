import type { JSX } from "preact";
import { conversationText } from "../../i18n/conversation.ts";
import type { Language } from "../../i18n/language.ts";
import { valuesText } from "../../i18n/values.ts";
import { conversationOf, messageOf } from "../../trace/explain/messages.ts";
import { formatValue, startOf, tokenize } from "../../trace/format-value.ts";
import type { Notation } from "../../trace/python.ts";
import { isList, type Value } from "../../trace/value.ts";
import { onlyGrew } from "../../workbench/values/added-items.ts";
import { conversationLines } from "../../workbench/values/conversation-lines.ts";
import type { StateRow } from "../../workbench/values/state-rows.ts";
import { Tokens } from "../../workbench/values/Tokens.tsx";
import "../../workbench/values/ValueView.css";

/** An old value longer than this would crowd out the new one. */
const OLD_LENGTH = 18;

interface Props {
  row: StateRow;
  /** The most characters of a value, or of one message. */
  length: number;
  messages: number;
  notation: Notation;
  lang: Language;
}

function spokenText(
  value: Value,
  length: number,
  notation: Notation,
  lang: Language,
): [role: string, said: string] {
  const { role = "", content = [], toolCalls = [] } = messageOf(value) ?? {};
  const { roles, calls } = conversationText[lang];
  const said = [
    ...content.map((block) =>
      typeof block === "string" ? block : formatValue(block, length, notation),
    ),
    ...toolCalls.map(
      ({ name, args }) => `${calls} ${name}(${formatValue(args, length, notation)})`,
    ),
  ].join(" ");
  return [
    new Map(Object.entries(roles)).get(role) ?? role,
    said.length > length ? `${startOf(said, length)}…` : said,
  ];
}

/** A key's value in few enough characters for a slide. What the step added is the last to be cut. */
export function BriefValue({
  row: { kind, before, after },
  length,
  messages,
  notation,
  lang,
}: Props): JSX.Element {
  const text = valuesText[lang];
  if (after === undefined) return <i>{text.unset}</i>;

  const conversation = conversationOf(after);
  if (conversation?.length) {
    const lines = conversationLines(conversation, before ?? []);
    return (
      <>
        {lines.length > messages && <i>{text.earlier(lines.length - messages)}</i>}
        {lines.slice(-messages).map(({ value, mark }) => {
          const [role, said] = spokenText(value, mark ? length : length / 2, notation, lang);
          return (
            <span class="slide-message" data-change={mark}>
              <b>{role}</b> {said}
            </span>
          );
        })}
      </>
    );
  }

  const whole = tokenize(after, length, notation);
  const grew = kind === "changed" && onlyGrew(before, after);
  if (whole.cut && grew && isList(before) && isList(after) && before.length > 0) {
    const [, ...added] = tokenize(after.slice(before.length), length, notation).tokens;
    return <Tokens tokens={[{ kind: "punctuation", text: "[…, " }, ...added]} />;
  }
  const old =
    kind === "changed" && !grew && before !== undefined && tokenize(before, OLD_LENGTH, notation);
  return (
    <>
      {old && !old.cut && (
        <span class="value-punctuation">{formatValue(before, Infinity, notation)} → </span>
      )}
      <Tokens tokens={whole.tokens} />
    </>
  );
}
