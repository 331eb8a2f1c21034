import { isFields, isList, type Fields, type Value } from "./value.ts";

/** How to get one value from another, so that a trace grows with what changed. Null is no change. */
export type Patch =
  | null
  | { readonly set: Value }
  /** A list or string that keeps its first `head` and last `tail` items around new ones. */
  | { readonly head: number; readonly insert: readonly Value[] | string; readonly tail: number }
  /** An object. `order` lists every key, and appears only when one is removed or moved. */
  | { readonly keys: Readonly<Record<string, Patch>>; readonly order?: readonly string[] };

// Below this length a string is cheaper to repeat than to describe.
const LONG_STRING = 64;

export function diff(from: Value | undefined, to: Value): Patch {
  if (from === to) return null;
  if (isList(from) && isList(to)) return diffSequence(from, to);
  if (isFields(from) && isFields(to)) return diffFields(from, to);
  if (typeof from === "string" && typeof to === "string" && to.length > LONG_STRING) {
    return diffSequence(from, to);
  }
  return identical(from, to) ? null : { set: to };
}

/** Unlike `sameValue` this minds the order of keys, which a patch must reproduce. */
function identical(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (isList(a) !== isList(b)) return false;
  const [left, right] = [Object.keys(a), Object.keys(b)];
  return (
    left.length === right.length &&
    left.every((key, i) => key === right[i] && identical((a as Fields)[key], (b as Fields)[key]))
  );
}

/** How many leading items are the very same. Kept apart, since so plain a loop compiles well. */
function commonStart(a: readonly Value[], b: readonly Value[]): number {
  const shortest = Math.min(a.length, b.length);
  let count = 0;
  while (count < shortest && a[count] === b[count]) count++;
  return count;
}

function diffSequence<T extends readonly Value[] | string>(from: T, to: T): Patch {
  const shortest = Math.min(from.length, to.length);
  let head = isList(from) && isList(to) ? commonStart(from, to) : 0;
  while (head < shortest && identical(from[head], to[head])) head++;
  if (head === from.length && head === to.length) return null;
  let tail = 0;
  while (head + tail < shortest && identical(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  if (head + tail === 0) return { set: to };
  return { head, insert: to.slice(head, to.length - tail), tail };
}

function diffFields(from: Fields, to: Fields): Patch {
  const [before, order] = [Object.keys(from), Object.keys(to)];
  const keys: Record<string, Patch> = {};
  let changed = 0;
  let replaced = 0;
  for (const key of order) {
    const patch = diff(own(from, key), to[key] ?? null);
    if (patch === null) continue;
    keys[key] = patch;
    changed++;
    if ("set" in patch) replaced++;
  }
  const inPlace = before.every((key, i) => key === order[i]);
  if (inPlace && changed === 0) return null;
  if (replaced === order.length) return { set: to };
  return inPlace ? { keys } : { keys, order };
}

function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Never throws: a patch that does not fit its base, as a forged one may not, starts from empty. */
export function applyPatch(from: Value | undefined, patch: Patch): Value {
  if (patch === null) return from ?? null;
  if ("set" in patch) return patch.set;
  if ("keys" in patch) {
    const base = isFields(from) ? from : {};
    const order = patch.order ?? Object.keys({ ...base, ...patch.keys });
    return Object.fromEntries(
      order.map((key) => [key, applyPatch(own(base, key), own(patch.keys, key) ?? null)]),
    );
  }
  const { head, insert, tail } = patch;
  if (typeof insert === "string") {
    const base = typeof from === "string" ? from : "";
    return base.slice(0, head) + insert + base.slice(Math.max(head, base.length - tail));
  }
  const base = isList(from) ? from : [];
  const start = head < base.length ? base.slice(0, head) : base;
  return start.concat(insert, base.slice(Math.max(head, base.length - tail)));
}
