import { formatValue } from "../../trace/format-value.ts";
import {
  entriesOf,
  fieldOf,
  fieldsFrom,
  isList,
  isTagged,
  MAX_DEPTH,
  type Value,
} from "../../trace/value.ts";
import { parseTyped, TypingError } from "./typed-json.ts";

const ONE_LINE = 60;

/** A value as JSON to edit. A message becomes an object with a role, a date its text, and so on. */
export function toText(value: Value): string {
  const flat = isList(value) && value.every((item) => typeof item !== "object");
  const line = flat ? `[${value.map((item) => JSON.stringify(item)).join(", ")}]` : undefined;
  return line && line.length <= ONE_LINE ? line : JSON.stringify(toPlain(value), null, 2);
}

/** The reverse: what stands where `original` had a message, a date or a set becomes one again. */
export function fromText(text: string, original?: Value): Value {
  return fromPlain(parseTyped(text), original, 0);
}

function toPlain(value: Value): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (isList(value)) return value.map(toPlain);
  if (!isTagged(value))
    return Object.fromEntries(entriesOf(value).map(([key, item]) => [key, toPlain(item)]));
  if (value.$ === "message") return { role: value.role, ...(toPlain(value.fields) as object) };
  if (value.$ === "set") return toPlain(value.items);
  if (value.$ === "map") return toPlain(value.entries);
  return value.$ === "undefined" ? null : formatValue(value);
}

function fromPlain(plain: unknown, original: Value | undefined, depth: number): Value {
  if (depth > MAX_DEPTH) throw new TypingError("deep");
  if (typeof plain === "number" && !Number.isFinite(plain))
    return { $: "number", text: String(plain) };
  const inside = (part: unknown, like?: Value): Value => fromPlain(part, like, depth + 1);
  if (isTagged(original)) {
    if (typeof plain !== "object" || plain === null) {
      if (plain === toPlain(original)) return original;
      const isDate =
        original.$ === "date" && typeof plain === "string" && !Number.isNaN(Date.parse(plain));
      if (isDate) return { $: "date", text: plain };
    } else if (Array.isArray(plain)) {
      if (original.$ === "set") return { $: "set", items: inside(plain, original.items) };
      const arePairs = plain.every((entry) => Array.isArray(entry) && entry.length === 2);
      if (original.$ === "map" && arePairs)
        return { $: "map", entries: inside(plain, original.entries) };
    } else if (original.$ === "message" && "role" in plain && typeof plain.role === "string") {
      const { role, ...fields } = plain;
      return { $: "message", role, fields: inside(fields, original.fields) };
    }
  }
  if (typeof plain !== "object" || plain === null) return plain as Value;
  if (!Array.isArray(plain)) {
    return fieldsFrom(
      Object.entries(plain).map(([key, item]) => [key, inside(item, fieldOf(original, key))]),
    );
  }
  const items = isList(original) ? original : [];
  return plain.map((item, i) => inside(item, items[i] ?? items.at(-1)));
}
