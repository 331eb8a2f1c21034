import { typescriptLanguage } from "@codemirror/lang-javascript";
import type { Language } from "@codemirror/language";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";

export interface ColouredText {
  readonly text: string;
  /** A CSS colour. */
  readonly colour?: string;
}

/** Each class is the name of a `--code-*` token. */
const TOKENS = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.string, tags.regexp], class: "string" },
  { tag: [tags.number, tags.bool, tags.null], class: "constant" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.typeName],
    class: "function",
  },
  { tag: tags.comment, class: "comment" },
]);

/** Colours code that the build never saw, line by line, with the parser that the editor needs anyway. */
export function colourTokens(
  code: string,
  { parser }: Language = typescriptLanguage,
): ColouredText[][] {
  const lines: ColouredText[][] = [[]];
  const put = (text: string, classes: string): void => {
    const [token] = classes.split(" ");
    lines.at(-1)?.push({ text, colour: token ? `var(--code-${token})` : undefined });
  };
  highlightCode(code, parser.parse(code), TOKENS, put, () => lines.push([]));
  return lines;
}
