import type { Fields, Value } from "./value.ts";

export const RANDOM_ID = /[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}/g;

export function hasRandomId(text: string): boolean {
  return text.search(RANDOM_ID) >= 0;
}

/** Deep equality but for random ids, such as those that messages get. */
export function alike(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (typeof a === "string" && typeof b === "string") {
    return a.replace(RANDOM_ID, "\0") === b.replace(RANDOM_ID, "\0");
  }
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [left, right] = [a as Fields, b as Fields];
  const keys = Object.keys(left);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && alike(left[key], right[key]))
  );
}
