import { MAX_DEPTH, type Tagged, type Value } from "./value.ts";

type Parts = Readonly<Record<string, unknown>>;

const isText = (part: unknown): boolean => typeof part === "string";
const isObject = (part: unknown): part is Parts =>
  typeof part === "object" && part !== null && !Array.isArray(part);
const isUntagged = (part: unknown): boolean => isObject(part) && !("$" in part);
const isPair = (part: unknown): boolean => Array.isArray(part) && part.length === 2;

const WELL_FORMED: Record<Tagged["$"], (parts: Parts) => boolean> = {
  undefined: () => true,
  circular: () => true,
  opaque: ({ text }) => isText(text),
  number: ({ text }) => isText(text),
  bigint: ({ text }) => isText(text),
  date: ({ text }) => isText(text),
  set: ({ items }) => Array.isArray(items),
  map: ({ entries }) => Array.isArray(entries) && entries.every(isPair),
  error: ({ name, message }) => isText(name) && isText(message),
  instance: ({ name, fields }) => isText(name) && isUntagged(fields),
  message: ({ role, fields }) => isText(role) && isUntagged(fields),
  send: (parts) => isText(parts.node) && "payload" in parts,
  command: ({ fields }) => isUntagged(fields),
  overwrite: (parts) => "value" in parts,
};

// One level of a program's value takes up to three of JSON: a map, its entries and a pair.
const MAX_JSON_DEPTH = MAX_DEPTH * 3 + 8;

/** Whether parsed JSON is a `Value` that the views can trust. */
export function isValue(json: unknown, depth = 0): json is Value {
  if (typeof json !== "object" || json === null) return json !== undefined;
  if (depth > MAX_JSON_DEPTH || Object.hasOwn(json, "__proto__")) return false;
  if ("$" in json) {
    const tag = json.$ as Tagged["$"];
    if (!isText(tag) || !Object.hasOwn(WELL_FORMED, tag) || !WELL_FORMED[tag](json)) return false;
  }
  return Object.values(json).every((part) => isValue(part, depth + 1));
}
