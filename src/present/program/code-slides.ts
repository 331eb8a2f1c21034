import { pythonLanguage } from "@codemirror/lang-python";
import { startOf } from "../../trace/format-value.ts";
import { colourTokens } from "../../workbench/editor/colour-tokens.ts";
import { escapeHtml, type Html } from "../slide.ts";

/** About as many lines as a slide holds in large type. */
const SLIDE_LINES = 14;
/** A longer statement is cut, to bound the work of finding its pages. */
const MOST_LINES = 60;
const LINE_LENGTH = 400;

export function shortened(line: string, length = LINE_LENGTH): string {
  return line.length > length ? `${startOf(line, length)}…` : line;
}

function colouredLines(code: string, file: string): Html[] {
  return colourTokens(code, file.endsWith(".py") ? pythonLanguage : undefined).map((line) =>
    line
      .map(({ text, colour }) =>
        colour ? `<span style="color:${colour}">${escapeHtml(text)}</span>` : escapeHtml(text),
      )
      .join(""),
  );
}

/** A file's lines in slide-sized groups, parted where a blank line comes before an unindented one. */
export function codeSlides(source: string, file: string): Html[][] {
  const plain = source
    .trim()
    .split(/\r?\n/)
    .map((line) => line.trimEnd());
  const lines = colouredLines(plain.join("\n"), file).map((html, index) => {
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
