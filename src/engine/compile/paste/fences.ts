import { bareCode } from "./bare-code.ts";
import { FENCE, partsOf, wantedBlocks, type Part } from "./markdown-parts.ts";

const SCRIPT = /^(ts|tsx|mts|typescript|js|jsx|mjs|javascript|node)$/;
const PYTHON = /^(py|python3?)$/;
const STATEMENT =
  /^\s*(import\s.*["'{]|(export\s+)?(const|let|var)\s.*=|(async\s+)?function\s+\S+\(|(await\s+)?[\w$.]+\(.*\);?\s*$)/;

/** A comment may quote Markdown. Backticks are set aside, or each fence would open a template. */
export function hasFence(source: string): boolean {
  if (!/```|~~~/.test(source)) return false;
  const bare = bareCode(source.replace(/`{3,}/g, (ticks) => "~".repeat(ticks.length))).split("\n");
  return source.split("\n").some((line, i) => FENCE.test(line) && bare[i]?.includes("~~~"));
}

/**
 * Empties the lines of fences, prose and blocks in other languages. Code outside a fence stays,
 * as a block may have been pasted into a program.
 */
export function withoutFences(source: string): string {
  if (!hasFence(source)) return source;
  const parts = partsOf(source);
  const wanted = wantedBlocks(parts, [SCRIPT, PYTHON]);
  const isCode = (part: Part): boolean =>
    wanted.has(part) || (!part.language && part.lines.some((line) => STATEMENT.test(line)));
  return parts.flatMap((part) => (isCode(part) ? part.lines : part.lines.map(() => ""))).join("\n");
}
