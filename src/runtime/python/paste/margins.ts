import { withoutPrompts } from "../../../engine/compile/paste/margins.ts";
import { barePython } from "./bare-python.ts";

const PROMPT = /^(?:>>>|\.\.\.)(?: |$)/;

/** How code starts, and prose or a program's output rarely does. */
export const STATEMENT =
  /^\s*(import\s+[\w.]+\s*($|,|as\s)|from\s+[\w.]+\s+import\s|(async\s+)?def\s+\S+\(|class\s+\w+[(:]|[\w.]+(:\s*\S+)?\s*=[^=]|[a-z_][\w.]*\()/;

const isBlank = (line: string): boolean => line.trim() === "";

/** A REPL's prompts and what it printed, or the marks of a quotation. Code after a session stays. */
export function withoutSession(source: string): string {
  const lines = source.split("\n");
  if (!lines.find((line) => !isBlank(line))?.startsWith(">>>")) return withoutPrompts(source);
  const last = lines.findLastIndex((line) => line.startsWith(">>>"));
  const code = lines.findIndex((line, i) => i > last && STATEMENT.test(line));
  const unprompted = (line: string): string => (PROMPT.test(line) ? line.replace(PROMPT, "") : "");
  return lines.map((line, i) => (code >= 0 && i >= code ? line : unprompted(line))).join("\n");
}

/** Only when all the code has the first statement's indentation, which Python would refuse. */
export function withoutIndent(source: string): string {
  // The end of a long string may stand anywhere.
  const code = barePython(source)
    .split("\n")
    .filter((line) => /^\s*[^\s"']/.test(line));
  const margin = /^[ \t]*/.exec(code[0] ?? "")?.[0] ?? "";
  if (!margin || !code.every((line) => line.startsWith(margin))) return source;
  return source.replace(new RegExp(`^${margin}`, "gm"), "");
}
