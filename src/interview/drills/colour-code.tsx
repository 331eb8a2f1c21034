import { typescriptLanguage } from "@codemirror/lang-javascript";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import type { ComponentChild } from "preact";

/** Each class is the name of a `--code-*` token. */
const TOKENS = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.string, class: "string" },
  { tag: [tags.number, tags.bool], class: "constant" },
  { tag: [tags.variableName, tags.propertyName].map(tags.function), class: "function" },
]);

/** Colours code that the build never saw, with the parser that the editor needs anyway. */
export function colourCode(code: string): ComponentChild[] {
  const parts: ComponentChild[] = [];
  highlightCode(
    code,
    typescriptLanguage.parser.parse(code),
    TOKENS,
    (text, token) =>
      parts.push(token ? <span style={{ color: `var(--code-${token})` }}>{text}</span> : text),
    () => parts.push("\n"),
  );
  return parts;
}
