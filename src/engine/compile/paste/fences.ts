import { bareCode } from "./bare-code.ts";

const FENCE = /^[\s\u200b]*(`{3,}|~{3,})\s*([\w+#-]*)[^`]*$/;
const SCRIPT = /^(ts|tsx|mts|typescript|js|jsx|mjs|javascript|node)$/;
const PYTHON = /^(py|python3?)$/;
const STATEMENT =
  /^\s*(import\s.*["'{]|(export\s+)?(const|let|var)\s.*=|(async\s+)?function\s+\S+\(|(await\s+)?[\w$.]+\(.*\);?\s*$)/;

interface Part {
  /** Absent between blocks, and empty for a block that names no language. */
  readonly language?: string;
  readonly lines: string[];
}

/** A comment may quote Markdown. Backticks are set aside, or each fence would open a template. */
export function hasFence(source: string): boolean {
  if (!/```|~~~/.test(source)) return false;
  const bare = bareCode(source.replace(/`{3,}/g, (ticks) => "~".repeat(ticks.length))).split("\n");
  return source.split("\n").some((line, i) => FENCE.test(line) && bare[i]?.includes("~~~"));
}

function partsOf(source: string): Part[] {
  const parts: Part[] = [{ lines: [] }];
  let opening: string | undefined;
  for (const line of source.split("\n")) {
    const [, marks, language = ""] = FENCE.exec(line) ?? [];
    if (marks && !opening) {
      opening = marks;
      parts.push({ language: language.toLowerCase(), lines: [""] });
    } else if (opening && marks?.startsWith(opening) && !language) {
      opening = undefined;
      parts.push({ lines: [""] });
    } else parts.at(-1)?.lines.push(line);
  }
  return parts;
}

/**
 * Empties the lines of fences, prose and blocks in other languages. Code outside a fence stays,
 * as a block may have been pasted into a program.
 */
export function withoutFences(source: string): string {
  if (!hasFence(source)) return source;
  const parts = partsOf(source);
  const isIn = (pattern: RegExp, { language }: Part): boolean =>
    language !== undefined && pattern.test(language);
  // Python is kept when there is nothing better, so that it can be named.
  const wanted =
    [SCRIPT, PYTHON, /^$/].find((pattern) => parts.some((part) => isIn(pattern, part))) ?? /./;
  const isCode = (part: Part): boolean =>
    isIn(wanted, part) || (!part.language && part.lines.some((line) => STATEMENT.test(line)));
  return parts.flatMap((part) => (isCode(part) ? part.lines : part.lines.map(() => ""))).join("\n");
}
