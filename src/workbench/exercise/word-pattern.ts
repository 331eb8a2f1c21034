import { mismatchText } from "../../i18n/mismatch.ts";
import type { Language } from "../../i18n/language.ts";
import { isMatcher, type Matcher, type Pattern } from "../../trace/checks/pattern.ts";
import { fieldLabel, tokenize, type Token } from "../../trace/format-value.ts";
import type { Notation } from "../../trace/python.ts";

/** Part of a value's text, or words that describe it. */
export type Piece = Token | { readonly kind: "words"; readonly text: string };

export const words = (text: string): Piece => ({ kind: "words", text });
const mark = (text: string): Piece => ({ kind: "punctuation", text });

function between(open: string, items: readonly Piece[][], close: string): Piece[] {
  const joined = items.flatMap((item, index) => (index > 0 ? [mark(", "), ...item] : item));
  return items.length > 0
    ? [mark(open), ...joined, mark(close)]
    : [mark(open.trim() + close.trim())];
}

function wordMatcher(matcher: Matcher, lang: Language, notation: Notation): Piece[] {
  const text = mismatchText[lang].patterns;
  const lead = (phrase: string, pattern: Pattern): Piece[] => [
    words(phrase),
    ...wordInner(pattern, lang, notation),
  ];
  switch (matcher.$) {
    case "unset":
    case "anything":
      return [words(text[matcher.$])];
    case "containing":
      return lead(text.containing, matcher.part);
    case "length":
      return [words(text.length(matcher.length))];
    case "any-order":
      return lead(text.anyOrder, matcher.items);
    case "having":
      return lead(text.having, matcher.fields);
    case "alike":
      return tokenize(matcher.value, Infinity, notation).tokens;
    case "not":
      return lead(text.not, matcher.pattern);
    case "role":
      return lead(text.message(matcher.role), matcher.fields);
  }
}

/** A matcher inside a value is set off, so that its words are not read as part of the value. */
function wordInner(pattern: Pattern, lang: Language, notation: Notation): Piece[] {
  const pieces = wordPattern(pattern, lang, notation);
  const worded = isMatcher(pattern) && pattern.$ !== "alike";
  return worded ? [mark("‹"), ...pieces, mark("›")] : pieces;
}

/** A pattern as the value that it asks for, with words in place of its matchers. */
export function wordPattern(
  pattern: Pattern,
  lang: Language,
  notation: Notation = "typescript",
): Piece[] {
  if (isMatcher(pattern)) return wordMatcher(pattern, lang, notation);
  if (typeof pattern !== "object" || pattern === null)
    return tokenize(pattern, Infinity, notation).tokens;
  if (Array.isArray(pattern)) {
    const items: readonly Pattern[] = pattern;
    return between(
      "[",
      items.map((item) => wordInner(item, lang, notation)),
      "]",
    );
  }
  const fields = Object.entries(pattern).map(([key, item]): Piece[] => [
    { kind: "key", text: fieldLabel(key, "{}", notation) },
    ...wordInner(item, lang, notation),
  ]);
  return notation === "python" ? between("{", fields, "}") : between("{ ", fields, " }");
}
