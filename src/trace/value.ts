/**
 * A program's value as JSON, the same in every language. What JSON cannot hold is an object with a
 * `$` tag; a program's own keys are escaped so that they never read as one.
 */
export type Value = null | boolean | number | string | readonly Value[] | Fields | Tagged;

/** An object with escaped keys. Read it with `entriesOf` and `fieldOf`. */
export interface Fields {
  readonly [key: string]: Value;
}

export type Tagged =
  | { readonly $: "undefined" }
  | { readonly $: "circular" }
  /** Shown by its text alone: a function, symbol, getter, promise or too deeply nested value. */
  | { readonly $: "opaque"; readonly text: string }
  /** `number` is for NaN, the infinities and negative zero; a date's text is ISO 8601. */
  | { readonly $: "number" | "bigint" | "date"; readonly text: string }
  | { readonly $: "set"; readonly items: readonly Value[] }
  | { readonly $: "map"; readonly entries: readonly (readonly [Value, Value])[] }
  | { readonly $: "error"; readonly name: string; readonly message: string }
  | { readonly $: "instance"; readonly name: string; readonly fields: Fields }
  /** `role` is human, ai, tool, system or remove; `fields` has content, id, tool_calls and so on. */
  | { readonly $: "message"; readonly role: string; readonly fields: Fields }
  | { readonly $: "send"; readonly node: string; readonly payload: Value }
  /** `fields` has whichever of update, goto, resume and graph were given. */
  | { readonly $: "command"; readonly fields: Fields }
  | { readonly $: "overwrite"; readonly value: Value };

/** Deeper values are recorded as opaque, so every view may recurse freely. */
export const MAX_DEPTH = 64;

export const UNDEFINED: Tagged = { $: "undefined" };

export function isList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

export function isTagged(value: Value | undefined): value is Tagged {
  return typeof value === "object" && value !== null && "$" in value;
}

export function isFields(value: Value | undefined): value is Fields {
  return typeof value === "object" && value !== null && !isList(value) && !("$" in value);
}

export function escapeKey(key: string): string {
  return key.startsWith("$") || key === "__proto__" ? `$${key}` : key;
}

/** An object's entries under the program's own key names; none for any other value. */
export function entriesOf(value: Value | undefined): [string, Value][] {
  if (!isFields(value)) return [];
  return Object.entries(value).map(([key, item]) => [key.replace(/^\$/, ""), item]);
}

export function fieldOf(value: Value | undefined, key: string): Value | undefined {
  const escaped = escapeKey(key);
  return isFields(value) && Object.hasOwn(value, escaped) ? (value as Fields)[escaped] : undefined;
}

export function fieldsFrom(entries: readonly (readonly [string, Value])[]): Fields {
  return Object.fromEntries(entries.map(([key, item]) => [escapeKey(key), item]));
}

/** Deep equality; the order of an object's keys does not count. */
export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (isList(a) || isList(b)) {
    return isList(a) && isList(b) && a.length === b.length && a.every((x, i) => sameValue(x, b[i]));
  }
  const [left, right] = [a as Fields, b as Fields];
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && sameValue(left[key], right[key]))
  );
}
