import { partsOf, wantedBlocks, type Part } from "../../../engine/compile/paste/markdown-parts.ts";
import { barePython } from "./bare-python.ts";
import { STATEMENT } from "./margins.ts";

const PYTHON = /^(py|i?python3?|pycon)$/;

/**
 * The source's stretches, with fences, prose and blocks in other languages emptied. Code outside a
 * fence stays, as a block may have been pasted into a program.
 */
export function stretchesOfCode(source: string): string[] {
  // A fence inside a string, as in a prompt, is the program's own.
  const parts = partsOf(source, barePython(source));
  if (parts.length === 1) return [source];
  const wanted = wantedBlocks(parts, [PYTHON]);
  const isCode = (part: Part): boolean =>
    wanted.has(part) ||
    (part.language === undefined && part.lines.some((line) => STATEMENT.test(line)));
  return parts
    .filter(({ lines }) => lines.length > 0)
    .map((part) => (isCode(part) ? part.lines : part.lines.map(() => "")).join("\n"));
}
