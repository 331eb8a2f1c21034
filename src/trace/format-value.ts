import type { Notation } from "./python.ts";
import { shapeOf, type Group, type Leaf } from "./value-shape.ts";
import type { Value } from "./value.ts";

/** A stretch of a value's one-line text, with what it is, for colouring. */
export interface Token {
  readonly kind: Leaf["kind"] | "name" | "key" | "punctuation";
  readonly text: string;
}

const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

/** What stands between a map's key and its item. */
export const AFTER_KEY: Record<Notation, string> = { typescript: " => ", python: ": " };

/** A value on one line, much as its language would write it. Text cut short ends in an ellipsis. */
export function formatValue(
  value: Value,
  maxLength: number = Infinity,
  notation: Notation = "typescript",
): string {
  return tokenize(value, maxLength, notation)
    .tokens.map(({ text }) => text)
    .join("");
}

/** Reads no more of the value than fits in `maxLength`, the ellipsis included. */
export function tokenize(
  value: Value,
  maxLength: number,
  notation: Notation = "typescript",
): { tokens: Token[]; cut: boolean } {
  const tokens: Token[] = [];
  let length = 0;
  for (const token of tokensOf(value, maxLength, notation)) {
    tokens.push(token);
    length += token.text.length;
    if (length > maxLength) return { tokens: shorten(tokens, maxLength), cut: true };
  }
  return { tokens, cut: false };
}

export function formatField(field: string): string {
  return IDENTIFIER.test(field) ? field : JSON.stringify(field);
}

/** What goes before a field's value. In Python it is a dict's key, or a call's keyword. */
export function fieldLabel(field: string, brackets: Group["brackets"], notation: Notation): string {
  if (notation === "typescript") return `${formatField(field)}: `;
  return brackets === "()" ? `${field}=` : `${JSON.stringify(field)}: `;
}

/** The first `length` code units, less half an emoji. */
export function startOf(text: string, length: number): string {
  return text.length > length ? text.slice(0, length).replace(/[\ud800-\udbff]$/, "") : text;
}

function shorten(tokens: readonly Token[], maxLength: number): Token[] {
  let room = maxLength - 1;
  const kept = tokens.map(({ kind, text }) => {
    const start = startOf(text, Math.max(0, room));
    room -= text.length;
    return { kind, text: start };
  });
  return [...kept, { kind: "punctuation", text: "…" }];
}

function* tokensOf(value: Value, maxLength: number, notation: Notation): Generator<Token> {
  const shape = shapeOf(value, notation);
  if (shape.kind === "group") return yield* groupTokens(shape, maxLength, notation);
  const text =
    shape.kind === "string" ? JSON.stringify(shape.text.slice(0, maxLength)) : shape.text;
  yield { kind: shape.kind, text: text.replace(/\s*\n\s*/g, " ") };
}

function* groupTokens(group: Group, maxLength: number, notation: Notation): Generator<Token> {
  const { name, brackets, items, fields, keys } = group;
  const padding = notation !== "python" && brackets === "{}" && items.length > 0 ? " " : "";
  if (name) yield { kind: "name", text: brackets === "()" ? name : `${name} ` };
  yield { kind: "punctuation", text: brackets.charAt(0) + padding };
  for (const [index, item] of items.entries()) {
    if (index > 0) yield { kind: "punctuation", text: ", " };
    if (fields) yield { kind: "key", text: fieldLabel(fields[index] ?? "", brackets, notation) };
    if (keys) {
      yield* tokensOf(keys[index] ?? null, maxLength, notation);
      yield { kind: "punctuation", text: AFTER_KEY[notation] };
    }
    yield* tokensOf(item, maxLength, notation);
  }
  yield { kind: "punctuation", text: padding + brackets.charAt(1) };
}
