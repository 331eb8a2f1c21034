import JSON5 from "json5";

export const MOST_CHARACTERS = 200_000;

/** Why typed text is no value, and where. */
export class TypingError extends Error {
  readonly reason:
    "empty" | "unfinished" | "word" | "character" | "lineBreak" | "digits" | "long" | "deep";
  readonly found: string;
  readonly line: number;
  readonly column: number;

  constructor(reason: TypingError["reason"], found = "", line = 1, column = 1) {
    super(reason);
    this.reason = reason;
    this.found = found;
    this.line = line;
    this.column = column;
  }
}

/** Strings and comments come first, so that nothing inside them is touched. */
const PIECE =
  /"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|\/\/.*|\/\*[^]*?\*\/|[“”＂][^“”＂]*[“”＂]|[‘’][^‘’]*[‘’]|[，：｛｝［］－．０-９【】、\u200b]|\b(?:True|False|None)\b(?!\s*[:：])|(?<![\w.])\d{16,}(?![\w.])/g;
const SPELLINGS: Record<string, string> = {
  "【": "[",
  "】": "]",
  "、": ",",
  "\u200b": " ",
  True: "true",
  False: "false",
  None: "null",
};

function inAscii(piece: string): string {
  if (/^["'/]/.test(piece)) return piece;
  if (/^[“”＂‘’]/.test(piece)) return `"${piece.slice(1, -1).replace(/\\?"/g, '\\"')}"`;
  if (/^\d{16}/.test(piece) && !Number.isSafeInteger(Number(piece)))
    throw new TypingError("digits", piece);
  return SPELLINGS[piece] ?? piece.normalize("NFKC");
}

export function checkLength(typed: string): void {
  if (typed.length > MOST_CHARACTERS) throw new TypingError("long");
  if (typed.trim() === "") throw new TypingError("empty");
}

/** Reads JSON as people type it: JSON5, full-width punctuation, curly quotes and Python's constants. */
export function parseTyped(typed: string): unknown {
  checkLength(typed);
  const text = typed.replace(/\r\n?/g, "\n").replace(PIECE, inAscii);
  try {
    return JSON5.parse(text);
  } catch (error) {
    const { message, lineNumber, columnNumber } = error as Error &
      Record<"lineNumber" | "columnNumber", number>;
    if (message.includes("end of input"))
      throw new TypingError("unfinished", "", lineNumber, columnNumber);
    if (columnNumber === 0) throw new TypingError("lineBreak", "", lineNumber - 1);
    const line = text.split("\n")[lineNumber - 1] ?? "";
    // The parser gives up inside a word that starts like true, false or null.
    const word = [...line.matchAll(/\p{L}[\p{L}\d_]*/gu)].find(
      ({ index, 0: letters }) => index < columnNumber && columnNumber <= index + letters.length,
    );
    const isKey = word && /^\s*:/.test(line.slice(word.index + word[0].length));
    if (word && !isKey) throw new TypingError("word", word[0], lineNumber, word.index + 1);
    throw new TypingError("character", line.charAt(columnNumber - 1), lineNumber, columnNumber);
  }
}
