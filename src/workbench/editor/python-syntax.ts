import { indentService, indentUnit, StreamLanguage } from "@codemirror/language";
import type { Extension } from "@codemirror/state";

const KEYWORD =
  /^(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield)$/;
const OPENS_BLOCK = /[:([{]\s*(#.*)?$/;

/** Colours only. `quote` is the delimiter of the string that the reader is in. */
const tokens = StreamLanguage.define<{ quote?: string }>({
  name: "python",
  languageData: { commentTokens: { line: "#" } },
  startState: () => ({}),
  token(stream, state) {
    if (stream.sol() && state.quote?.length === 1) state.quote = undefined;
    state.quote ??= (stream.match(/^[rbfut]{0,2}("""|'''|"|')/i) as RegExpMatchArray | null)?.[1];
    if (state.quote) {
      while (state.quote && !stream.eol()) {
        if (stream.match(state.quote)) state.quote = undefined;
        else if (stream.next() === "\\") stream.next();
      }
      return "string";
    }
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^(\d[\w.]*|(True|False|None)\b)/)) return "number";
    if (!stream.match(/^[\p{L}_][\p{L}\p{N}_]*/u)) return (stream.next(), null);
    if (KEYWORD.test(stream.current())) return "keyword";
    return stream.peek() === "(" ? "variableName.function" : null;
  },
});

/** A new line keeps the last one's indentation, or adds a level after a colon or a bracket. */
const indentation = indentService.of((context, position) => {
  if (!context.simulatedBreak) return null;
  const { text, from } = context.lineAt(position, -1);
  const closes = /^\s*[)\]}]/.test(context.textAfterPos(position));
  return context.lineIndent(from, -1) + (OPENS_BLOCK.test(text) && !closes ? context.unit : 0);
});

export const pythonSyntax: Extension = [tokens, indentation, indentUnit.of("    ")];
