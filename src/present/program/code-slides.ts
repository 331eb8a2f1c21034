import { typescriptLanguage } from "@codemirror/lang-javascript";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { startOf } from "../../trace/format-value.ts";
import { escapeHtml, type Html } from "../slide.ts";

/** About as many lines as a slide holds in large type. */
const SLIDE_LINES = 14;
/** A longer statement is cut, to bound the work of finding its pages. */
const MOST_LINES = 60;
const LINE_LENGTH = 400;

const COLOURS = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.string, tags.regexp], class: "string" },
  { tag: [tags.number, tags.bool, tags.null], class: "constant" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.typeName],
    class: "function",
  },
  { tag: tags.comment, class: "comment" },
]);

export function shortened(line: string, length = LINE_LENGTH): string {
  return line.length > length ? `${startOf(line, length)}…` : line;
}

function colouredLines(code: string): Html[] {
  const lines = [""];
  const put = (text: string, classes: string): void => {
    const [html, colour] = [escapeHtml(text), classes.split(" ")[0]];
    lines.push(
      (lines.pop() ?? "") +
        (colour ? `<span style="color:var(--code-${colour})">${html}</span>` : html),
    );
  };
  highlightCode(code, typescriptLanguage.parser.parse(code), COLOURS, put, () => lines.push(""));
  return lines;
}

/** A file's lines in slide-sized groups, parted where a blank line comes before an unindented one. */
export function codeSlides(source: string): Html[][] {
  const plain = source
    .trim()
    .split(/\r?\n/)
    .map((line) => line.trimEnd());
  const lines = colouredLines(plain.join("\n")).map((html, index) => {
    const line = plain[index] ?? "";
    return line.length > LINE_LENGTH ? escapeHtml(shortened(line)) : html;
  });
  const statements: Html[][] = [];
  for (const [index, html] of lines.entries()) {
    const starts = plain[index - 1] === "" && /^\S/.test(plain[index] ?? "");
    const last = statements.at(-1);
    if (last && !starts && last.length < MOST_LINES) last.push(html);
    else statements.push([html]);
  }
  const slides: Html[][] = [];
  for (const statement of statements) {
    const last = slides.at(-1);
    if (last && last.length + statement.length <= SLIDE_LINES) last.push(...statement);
    else slides.push(statement);
  }
  return slides;
}
