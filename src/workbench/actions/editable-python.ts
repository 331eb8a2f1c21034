import { fieldLabel, formatValue } from "../../trace/format-value.ts";
import { shapeOf } from "../../trace/value-shape.ts";
import { isList, isTagged, type Fields, type Value } from "../../trace/value.ts";
import { parsePython } from "./typed-python.ts";

const ONE_LINE = 60;
const INDENT = "    ";
/** These have no literal, and are edited as text. */
const AS_TEXT = ["date", "opaque", "error", "circular"];

function textFor(value: Value | undefined): string | undefined {
  return isTagged(value) && AS_TEXT.includes(value.$)
    ? formatValue(value, Infinity, "python")
    : undefined;
}

/** A value as Python to edit, with an item to a line where one line would be long. */
export function toPython(value: Value, indent = ""): string {
  const shape = shapeOf(value, "python");
  if (shape.kind !== "group") return formatValue(textFor(value) ?? value, Infinity, "python");
  const { name, brackets, items, fields, keys } = shape;
  const inner = indent + INDENT;
  const parts = items.map((item, i) => {
    const key = keys ? `${toPython(keys[i] ?? null, inner)}: ` : "";
    return (fields ? fieldLabel(fields[i] ?? "", brackets, "python") : key) + toPython(item, inner);
  });
  const line = parts.join(", ");
  const body =
    line.length <= ONE_LINE
      ? line
      : `\n${parts.map((part) => `${inner}${part},\n`).join("")}${indent}`;
  return name + brackets.charAt(0) + body + brackets.charAt(1);
}

/** The reverse: text that stands where `original` had a date, or a value with no literal, is one again. */
export function fromPython(text: string, original?: Value): Value {
  return restored(parsePython(text), original);
}

function restored(value: Value, original: Value | undefined): Value {
  if (typeof value === "string" && isTagged(original)) {
    if (value === textFor(original)) return original;
    const isDate = /^\d{4}-\d\d-\d\d/.test(value) && !Number.isNaN(Date.parse(value));
    return original.$ === "date" && isDate ? { $: "date", text: value } : value;
  }
  if (typeof value !== "object" || typeof original !== "object" || !value || !original)
    return value;
  if (isList(value)) {
    const items = isList(original) ? original : [];
    return value.map((item, i) => restored(item, items[i] ?? items.at(-1)));
  }
  const before = new Map(Object.entries(original as Fields));
  return Object.fromEntries(
    Object.entries(value as Fields).map(([key, item]) => [key, restored(item, before.get(key))]),
  );
}
