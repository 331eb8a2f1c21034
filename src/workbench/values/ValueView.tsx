import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { conversationOf } from "../../trace/explain/messages.ts";
import { tokenize, type Token } from "../../trace/format-value.ts";
import type { Notation } from "../../trace/python.ts";
import { shapeOf } from "../../trace/value-shape.ts";
import { fieldOf, isTagged, type Value } from "../../trace/value.ts";
import { addedItems } from "./added-items.ts";
import { Conversation } from "./Conversation.tsx";
import { FoldingGroup } from "./FoldingGroup.tsx";
import { LongText } from "./LongText.tsx";
import { ShownNotation } from "./notation.ts";
import { Tokens } from "./Tokens.tsx";
import "./ValueView.css";

const INLINE_LENGTH = 42;

interface Props {
  value: Value;
  lang: Language;
  /** The value it replaced. Items that a list has gained since are marked. */
  before?: Value;
  /** Whether a value too large for a line starts folded. Those inside it always do. */
  folded?: boolean;
  /** Whether messages are shown field by field, not as a conversation. */
  raw?: boolean;
}

/** Any recorded value: on one line when short, folding when large. */
export function ValueView(props: Props): JSX.Element {
  return (
    <span class="value">
      <Content {...props} />
    </span>
  );
}

function Content(props: Props): JSX.Element {
  const { value, lang, before, folded, raw } = props;
  const notation = useContext(ShownNotation);
  const messages = raw || folded ? undefined : conversationOf(value);
  if (messages) {
    return (
      <Conversation
        messages={messages}
        before={before}
        lang={lang}
        asData={<Content {...props} raw />}
        renderValue={(item) => <Content value={item} lang={lang} folded />}
      />
    );
  }
  const shape = shapeOf(value, notation);
  const { tokens, cut } = tokenize(value, INLINE_LENGTH, notation);
  if (shape.kind !== "group") {
    return cut ? <LongText leaf={shape} lang={lang} /> : <Tokens tokens={tokens} />;
  }
  const added = addedItems(before, value);
  if (cut) {
    return (
      <FoldingGroup
        group={shape}
        preview={messagePreview(value, notation) ?? tokens}
        added={added}
        startsOpen={!folded}
        lang={lang}
        renderItem={(item) => <Content value={item} lang={lang} folded />}
      />
    );
  }
  return added.length > 0 ? (
    <GrownList items={shape.items} added={added} />
  ) : (
    <Tokens tokens={tokens} />
  );
}

/** A folded message shows who spoke and what was said, or which tools were called. */
function messagePreview(value: Value, notation: Notation): Token[] | undefined {
  if (!isTagged(value) || value.$ !== "message") return undefined;
  const said = fieldOf(value.fields, "content") || fieldOf(value.fields, "tool_calls");
  if (!said) return undefined;
  return [
    { kind: "name", text: `${value.role} ` },
    ...tokenize(said, 2 * INLINE_LENGTH, notation).tokens,
  ];
}

function GrownList({ items, added }: { items: readonly Value[]; added: number[] }): JSX.Element {
  const notation = useContext(ShownNotation);
  return (
    <span class="value-punctuation">
      [
      {items.map((item, index) => {
        const tokens = <Tokens tokens={tokenize(item, INLINE_LENGTH, notation).tokens} />;
        return [index > 0 && ", ", added.includes(index) ? <ins>{tokens}</ins> : tokens];
      })}
      ]
    </span>
  );
}
