import { barePython } from "./bare-python.ts";
import { STATEMENT } from "./margins.ts";

const FENCE = /^\s*(`{3,}|~{3,})\s*([\w+#-]*)[^`]*$/;
const PYTHON = /^(py|i?python3?|pycon)$/;

interface Part {
  /** Absent between blocks, and empty for a block that names no language. */
  readonly language?: string;
  readonly lines: string[];
}

/** A fence inside a string, as in a prompt, is the program's own. */
function partsOf(source: string): Part[] {
  const bare = barePython(source).split("\n");
  const parts: Part[] = [{ lines: [] }];
  let opening: string | undefined;
  for (const [i, line] of source.split("\n").entries()) {
    const [, marks, language = ""] = FENCE.exec(bare[i] ?? "") ?? [];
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
 * The source's stretches, with fences, prose and blocks in other languages emptied. Code outside a
 * fence stays, as a block may have been pasted into a program.
 */
export function stretchesOfCode(source: string): string[] {
  const parts = partsOf(source);
  if (parts.length === 1) return [source];
  const isIn = (pattern: RegExp, { language }: Part): boolean =>
    language !== undefined && pattern.test(language);
  // Another language is kept when there is nothing better, so that it can be named.
  const wanted = [PYTHON, /^$/].find((pattern) => parts.some((part) => isIn(pattern, part))) ?? /./;
  const isCode = (part: Part): boolean =>
    isIn(wanted, part) ||
    (part.language === undefined && part.lines.some((line) => STATEMENT.test(line)));
  return parts
    .filter(({ lines }) => lines.length > 0)
    .map((part) => (isCode(part) ? part.lines : part.lines.map(() => "")).join("\n"));
}
