import { bareCode, replaceInCode } from "./bare-code.ts";
import { tidy } from "./tidy.ts";

/** Why pasted code is not TypeScript, where running it would take a guess. */
export type Slip =
  | { readonly kind: "python" | "shell"; readonly line: number }
  | {
      readonly kind: "punctuation";
      readonly line: number;
      readonly character: string;
      readonly twin: string;
      /** How many such characters the file has. */
      readonly count: number;
    };

/** Full-width forms are not listed, as Unicode knows their twins. */
const TWINS: Readonly<Record<string, string>> = {
  "“": '"',
  "”": '"',
  "「": '"',
  "」": '"',
  "‘": "'",
  "’": "'",
  "。": ".",
  "、": ",",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
  "–": "-",
  "—": "-",
  "−": "-",
  "…": "...",
};
const LOOKALIKES = new RegExp(`[\\uff01-\\uff5e${Object.keys(TWINS).join("")}]`, "g");
const twinOf = (character: string): string => TWINS[character] ?? character.normalize("NFKC");

const PYTHON =
  /^\s*(from\s+[\w.]+\s+import\s|import\s+[\w.]+(\s+as\s+\w+)?\s*$(?<!import\s+type\s*)|(async\s+)?def\s+\S+\(|class\s+\w+(\(.*\))?:|(if|elif|for|while|with)\s[^?]*:\s*$)/;
/** These count only in a file with no sign of TypeScript. */
const MAYBE_PYTHON =
  /^\s*(#\s|print\(|\w+\s*=\s*StateGraph\()|\.add_(node|edge|conditional_edges)\(/;
const TYPESCRIPT = /\b(const|let|function)\s|=>|\bfrom\s+["']/;
const SHELL = /^\s*([$%]\s+[a-z]|(npm|npx|pnpm|yarn|bun|node|pip3?)\s+[a-z-])/;

/** Meant for a file that has failed: it gives the likeliest cause, and does not prove a fault. */
export function findSlip(source: string): Slip | undefined {
  const bare = bareCode(tidy(source));
  const lines = bare.split("\n");
  const lineOf = (pattern: RegExp): number =>
    lines.findIndex((line) => line.search(pattern) >= 0) + 1;

  const python = lineOf(PYTHON) || (TYPESCRIPT.test(bare) ? 0 : lineOf(MAYBE_PYTHON));
  if (python) return { kind: "python", line: python };
  const shell = lineOf(SHELL);
  if (shell) return { kind: "shell", line: shell };
  const found = bare.match(LOOKALIKES);
  if (!found) return undefined;
  const [character] = found;
  const line = lineOf(LOOKALIKES);
  return { kind: "punctuation", line, character, twin: twinOf(character), count: found.length };
}

/** The file tidied, with ASCII punctuation in its code. Strings and comments are left as they are. */
export function withAsciiPunctuation(source: string): string {
  return replaceInCode(tidy(source), LOOKALIKES, twinOf);
}
