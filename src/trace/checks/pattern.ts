import { alike } from "../alike.ts";
import { entriesOf, fieldOf, isFields, isList, isTagged, sameValue } from "../value.ts";
import type { Value } from "../value.ts";

/** What a value should be: plain JSON to equal, with matchers anywhere inside it. */
export type Pattern =
  | null
  | boolean
  | number
  | string
  | readonly Pattern[]
  | Matcher
  | { readonly [key: string]: Pattern };

export type Matcher =
  | { readonly $: "unset" | "anything" }
  | { readonly $: "containing"; readonly part: Pattern }
  | { readonly $: "length"; readonly length: number }
  | { readonly $: "any-order"; readonly items: readonly Pattern[] }
  | { readonly $: "having"; readonly fields: Readonly<Record<string, Pattern>> }
  /** A recorded value, equal but for random ids. Nothing inside it is read as a matcher. */
  | { readonly $: "alike"; readonly value: Value }
  | { readonly $: "not"; readonly pattern: Pattern }
  | {
      readonly $: "role";
      readonly role: string;
      readonly fields: Readonly<Record<string, Pattern>>;
    };

/** A key that nothing has written. */
export const UNSET: Matcher = { $: "unset" };
/** Any value, as long as there is one. */
export const ANYTHING: Matcher = { $: "anything" };
/** A string with this text in it, or a list with such an item. */
export const containing = (part: Pattern): Matcher => ({ $: "containing", part });
export const ofLength = (length: number): Matcher => ({ $: "length", length });
export const inAnyOrder = (...items: Pattern[]): Matcher => ({ $: "any-order", items });
/** An object with at least these keys. */
export const having = (fields: Record<string, Pattern>): Matcher => ({ $: "having", fields });
export const not = (pattern: Pattern): Matcher => ({ $: "not", pattern });
/** A message with the role human, ai, tool or system. */
export const message = (
  role: string,
  content: Pattern = ANYTHING,
  fields: Record<string, Pattern> = {},
): Matcher => ({ $: "role", role, fields: { content, ...fields } });

export function isMatcher(pattern: Pattern): pattern is Matcher {
  return typeof pattern === "object" && pattern !== null && "$" in pattern;
}

const isUnset = (value: Value | undefined): boolean =>
  value === undefined || (isTagged(value) && value.$ === "undefined");

/** A pydantic model or a dataclass is as good as a dict with its fields. */
const plain = (value: Value | undefined): Value | undefined =>
  value !== undefined && isTagged(value) && value.$ === "instance" ? value.fields : value;

function hasFields(value: Value | undefined, fields: Readonly<Record<string, Pattern>>): boolean {
  return (
    isFields(value) && Object.entries(fields).every(([key, p]) => matches(fieldOf(value, key), p))
  );
}

function matchesInAnyOrder(
  values: readonly Value[],
  [first, ...rest]: readonly Pattern[],
): boolean {
  if (first === undefined) return true;
  return values.some(
    (value, i) => matches(value, first) && matchesInAnyOrder(values.toSpliced(i, 1), rest),
  );
}

function satisfies(value: Value | undefined, matcher: Matcher): boolean {
  switch (matcher.$) {
    case "unset":
      return isUnset(value);
    case "anything":
      return !isUnset(value);
    case "containing":
      if (isList(value)) return value.some((item) => matches(item, matcher.part));
      return typeof value === "string" && value.includes(String(matcher.part));
    case "length":
      return (isList(value) || typeof value === "string") && value.length === matcher.length;
    case "any-order":
      return (
        isList(value) &&
        value.length === matcher.items.length &&
        matchesInAnyOrder(value, matcher.items)
      );
    case "having":
      return hasFields(plain(value), matcher.fields);
    case "alike":
      return alike(value, matcher.value);
    case "not":
      return !matches(value, matcher.pattern);
    case "role":
      if (!isTagged(value) || value.$ !== "message") return false;
      return value.role === matcher.role && hasFields(value.fields, matcher.fields);
  }
}

export function matches(value: Value | undefined, pattern: Pattern): boolean {
  if (isMatcher(pattern)) return satisfies(value, pattern);
  if (typeof pattern !== "object" || pattern === null) return sameValue(value, pattern);
  if (Array.isArray(pattern)) {
    const items: readonly Pattern[] = pattern;
    return (
      isList(value) && value.length === items.length && items.every((p, i) => matches(value[i], p))
    );
  }
  const fields = plain(value);
  const extra = entriesOf(fields).some(([key, v]) => !Object.hasOwn(pattern, key) && !isUnset(v));
  return !extra && hasFields(fields, pattern as Record<string, Pattern>);
}
