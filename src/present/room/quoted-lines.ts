import type { Program } from "../../engine/program.ts";
import type { Lines } from "../../workbench/editor/syntax.ts";

/** Where a slide's code stands in a program, whatever its indent. Nowhere, once it is edited. */
export function quotedLines(quoted: readonly string[], program: Program): Lines | undefined {
  for (const [file, text] of Object.entries(program)) {
    const lines = text.split("\n").map((line) => line.trim());
    const start = lines.findIndex((_, from) =>
      quoted.every((line, index) => line.trim() === lines[from + index]),
    );
    if (start >= 0) return { file, first: start + 1, last: start + quoted.length };
  }
  return undefined;
}
