import { withAsciiPunctuation, type Slip } from "../../../engine/compile/paste/slips.ts";
import { barePython, replaceInPython } from "./bare-python.ts";
import { tidyPython } from "./tidy.ts";

/** Why pasted code is not Python, where running it would take a guess. */
export type PythonSlip =
  | Extract<Slip, { kind: "punctuation" }>
  | { readonly kind: "typescript" | "pip" | "await"; readonly line: number };

const NOT_ASCII = /[^\p{ASCII}\p{L}]/gu;
const LINES = {
  typescript: /^\s*(import\s.*(\{|\bfrom\s+["'])|(export\s+)?(const|let|function)\s+[\w{[]|\/\/)/,
  pip: /^\s*([$%!]\s*[a-z]|(pip3?|uv|conda|poetry|python3?|npm)\s+[a-z-])/,
};

const twinOf = withAsciiPunctuation;

/** The likeliest cause of a syntax error, from its line and Python's message. */
export function findPythonSlip(
  source: string,
  line: number,
  message: string,
): PythonSlip | undefined {
  if (/^'(await|async \w+)' outside (async )?function/.test(message))
    return { kind: "await", line };
  const bare = barePython(tidyPython(source));
  const text = bare.split("\n")[line - 1] ?? "";
  const kind = (["typescript", "pip"] as const).find((each) => LINES[each].test(text));
  if (kind) return { kind, line };
  const lookalikes = (code: string): string[] =>
    (code.match(NOT_ASCII) ?? []).filter((character) => twinOf(character) !== character);
  const [character] = lookalikes(text);
  if (!character) return undefined;
  const count = lookalikes(bare).length;
  return { kind: "punctuation", line, character, twin: twinOf(character), count };
}

/** The file tidied, with ASCII punctuation in its code. Strings and comments are left as they are. */
export function withAsciiPython(source: string): string {
  return replaceInPython(tidyPython(source), NOT_ASCII, twinOf);
}
