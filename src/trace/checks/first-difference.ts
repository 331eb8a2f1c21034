import { formatField } from "../format-value.ts";
import type { Notation } from "../python.ts";
import { entriesOf, fieldOf, isFields, isList, type Value } from "../value.ts";
import { isMatcher, matches, UNSET, type Pattern } from "./pattern.ts";

/** Where inside a value it first departs from a pattern, as in "[2].source". Empty for the whole. */
export function firstDifference(
  value: Value | undefined,
  pattern: Pattern,
  notation: Notation = "typescript",
): string {
  if (typeof pattern !== "object" || pattern === null) return "";
  if (Array.isArray(pattern)) {
    if (!isList(value)) return "";
    const items: readonly Pattern[] = pattern;
    const index = value.findIndex(
      (item, i) => i < items.length && !matches(item, items[i] ?? null),
    );
    return index < 0
      ? ""
      : `[${index}]${firstDifference(value[index], items[index] ?? null, notation)}`;
  }
  if (!isFields(value)) return "";
  const wanted = Object.entries(fieldsWanted(value, pattern));
  const [key, inner] = wanted.find(([key, p]) => !matches(fieldOf(value, key), p)) ?? [];
  if (key === undefined) return "";
  const place = notation === "python" ? `[${JSON.stringify(key)}]` : `.${formatField(key)}`;
  return place + firstDifference(fieldOf(value, key), inner ?? null, notation);
}

function fieldsWanted(value: Value, pattern: Pattern & object): Readonly<Record<string, Pattern>> {
  if (isMatcher(pattern)) return pattern.$ === "having" ? pattern.fields : {};
  const others = Object.fromEntries(entriesOf(value).map(([key]) => [key, UNSET]));
  return { ...others, ...(pattern as Record<string, Pattern>) };
}
