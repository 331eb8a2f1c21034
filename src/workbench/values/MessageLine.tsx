import type { ComponentChildren, JSX } from "preact";
import { conversationText } from "../../i18n/conversation.ts";
import type { Language } from "../../i18n/language.ts";
import { messageOf } from "../../trace/explain/messages.ts";
import type { Value } from "../../trace/value.ts";
import type { ConversationLine } from "./conversation-lines.ts";
import { LongText } from "./LongText.tsx";

/** LangGraph's `REMOVE_ALL_MESSAGES`. */
const REMOVE_ALL = "__remove_all__";

interface Props {
  line: ConversationLine;
  lang: Language;
  renderValue: (value: Value) => ComponentChildren;
}

export function MessageLine({
  line: { value, mark },
  lang,
  renderValue,
}: Props): JSX.Element | null {
  const text = conversationText[lang];
  const message = messageOf(value);
  if (!message) return null;
  const { role, id, name, content, toolCalls, answers, failed } = message;
  const removal = id === REMOVE_ALL ? text.removeAll : `${text.removeOne} ${id}`;
  return (
    <span class="message" data-role={role} data-mark={mark}>
      <span class="message-role">{new Map(Object.entries(text.roles)).get(role) ?? role}</span>
      <span class="message-body">
        {mark && <span class="message-mark">{text.marks[mark]} </span>}
        {failed && <span class="value-error">{text.failed} </span>}
        {(name ?? answers) && <code title={answers}>{name ?? answers}: </code>}
        {content.map((block) => (
          <span class="message-block">
            {typeof block === "string" ? (
              <LongText leaf={{ kind: "constant", text: block }} lang={lang} />
            ) : (
              renderValue(block)
            )}
          </span>
        ))}
        {toolCalls.map((call) => (
          <span class="message-block">
            <span class="message-aside">{text.calls}</span> <code title={call.id}>{call.name}</code>{" "}
            <span class="value">{renderValue(call.args)}</span>
          </span>
        ))}
        {content.length + toolCalls.length === 0 && (
          <span class="message-aside">{role === "remove" ? removal : text.empty}</span>
        )}
      </span>
    </span>
  );
}
