import { checkLength, TypingError } from "./typed-json.ts";

/** A piece of typed Python. A string's text is its content, and a mark's is ASCII. */
export interface PythonToken {
  readonly kind: "string" | "number" | "word" | "mark" | "end";
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

const GAP = /(?:[\s\u200b]|#.*)*/y;
const STRING =
  /([ru]?)(?:("""|''')((?:\\[^]|[^\\])*?)\2|(["'])((?:\\[^]|[^\\\n])*?)\4|[“”＂]([^“”＂]*)[“”＂]|[‘’]([^‘’]*)[‘’])/iy;
const NUMBER = /(?:[\d０-９][\d０-９_]*[.．]?|[.．](?=[\d０-９]))[\d０-９_]*(?:e[+-]?\d+)?/iy;
const WORD = /[\p{L}_][\p{L}\d_]*(?:\.[\p{L}_][\p{L}\d_]*)*/uy;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|([0-7]{1,3})|([^]))/g;
const ESCAPED = new Map(
  Object.entries({ n: "\n", t: "\t", r: "\r", a: "\x07", b: "\b", f: "\f", v: "\v", "\n": "" }),
);
const MARKS = new Map(Object.entries({ "【": "[", "】": "]", "、": "," }));

function unescaped(text: string): string {
  return text.replace(ESCAPE, (whole, x?: string, u?: string, wide?: string, octal?: string) => {
    const hex = x ?? u ?? wide;
    if (hex) return String.fromCodePoint(parseInt(hex, 16));
    if (octal) return String.fromCodePoint(parseInt(octal, 8));
    const letter = whole.slice(1);
    return ESCAPED.get(letter) ?? (`\\"'`.includes(letter) ? letter : whole);
  });
}

/** Takes full-width punctuation and curly quotes for what they stand for. The last token is `end`. */
export function pythonTokens(typed: string): PythonToken[] {
  checkLength(typed);
  const source = typed.replace(/\r\n?/g, "\n");
  const tokens: PythonToken[] = [];
  let [at, line, lineStart] = [0, 1, 0];
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    for (const end = at + (match?.[0].length ?? 0); at < end; at++) {
      if (source[at] === "\n") [line, lineStart] = [line + 1, at + 1];
    }
    return match;
  };
  const next = (): Pick<PythonToken, "kind" | "text"> => {
    const string = take(STRING);
    if (string) {
      const content = string[3] ?? string[5] ?? string[6] ?? string[7] ?? "";
      return { kind: "string", text: /r/i.test(string[1] ?? "") ? content : unescaped(content) };
    }
    const number = take(NUMBER)?.[0];
    if (number) return { kind: "number", text: number.normalize("NFKC").replaceAll("_", "") };
    const word = take(WORD)?.[0];
    if (word) return { kind: "word", text: word };
    if (/["'“‘]/.test(source.charAt(at))) {
      const reason = source.includes("\n", at) ? "lineBreak" : "unfinished";
      throw new TypingError(reason, "", line, at - lineStart + 1);
    }
    const mark = take(/[^]/uy)?.[0] ?? "";
    return { kind: mark ? "mark" : "end", text: MARKS.get(mark) ?? mark.normalize("NFKC") };
  };
  while (tokens.at(-1)?.kind !== "end") {
    take(GAP);
    tokens.push({ line, column: at - lineStart + 1, ...next() });
  }
  return tokens;
}
