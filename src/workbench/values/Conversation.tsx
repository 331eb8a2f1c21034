import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { conversationText } from "../../i18n/conversation.ts";
import type { Language } from "../../i18n/language.ts";
import { valuesText } from "../../i18n/values.ts";
import type { Value } from "../../trace/value.ts";
import { conversationLines } from "./conversation-lines.ts";
import { MessageLine } from "./MessageLine.tsx";
import "./Conversation.css";

const FIRST_PAGE = 6;
const PAGE = 100;

interface Props {
  messages: readonly Value[];
  before?: Value;
  lang: Language;
  /** The same value with every field, for a reader who asks. */
  asData: ComponentChildren;
  renderValue: (value: Value) => ComponentChildren;
}

/** Messages as they would be read: who spoke and what was said, the latest in view. */
export function Conversation({ messages, before, lang, asData, renderValue }: Props): JSX.Element {
  const text = conversationText[lang];
  const [raw, setRaw] = useState(false);
  const [length, setLength] = useState(FIRST_PAGE);
  const lines = conversationLines(messages, before);
  const start = Math.max(0, lines.length - length);
  const hiddenChanges = lines.slice(0, start).filter(({ mark }) => mark).length;
  return (
    <span class="conversation">
      {!raw && start > 0 && (
        <button type="button" class="value-more" onClick={() => setLength(length + PAGE)}>
          {valuesText[lang].earlier(start)}
          {hiddenChanges > 0 && text.changed(hiddenChanges)}
        </button>
      )}
      {raw
        ? asData
        : lines
            .slice(start)
            .map((line, offset) => (
              <MessageLine key={start + offset} line={line} lang={lang} renderValue={renderValue} />
            ))}
      <button type="button" class="value-more conversation-switch" onClick={() => setRaw(!raw)}>
        {raw ? text.asConversation : text.asData}
      </button>
    </span>
  );
}
