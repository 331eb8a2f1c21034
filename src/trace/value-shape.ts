import { inPython } from "./python-shape.ts";
import type { Notation } from "./python.ts";
import { entriesOf, isList, isTagged, type Tagged, type Value } from "./value.ts";

/** How a value is written: as one word, or as items between brackets. */
export type Shape = Leaf | Group;

export interface Leaf {
  /** A string's text is its content, not yet quoted. */
  readonly kind: "string" | "constant" | "absent" | "error";
  readonly text: string;
}

export interface Group {
  readonly kind: "group";
  /** A class or constructor, written before the opening bracket. */
  readonly name: string;
  readonly brackets: "[]" | "{}" | "()";
  readonly items: readonly Value[];
  /** What goes before an item: an object's field name, or a map's key. */
  readonly fields?: readonly string[];
  readonly keys?: readonly Value[];
}

export const MESSAGE_CLASSES = new Map([
  ["human", "HumanMessage"],
  ["ai", "AIMessage"],
  ["tool", "ToolMessage"],
  ["system", "SystemMessage"],
  ["remove", "RemoveMessage"],
]);

export function shapeOf(value: Value, notation: Notation = "typescript"): Shape {
  const shape = javaScriptShape(value);
  return notation === "python" ? inPython(value, shape) : shape;
}

function javaScriptShape(value: Value): Shape {
  if (typeof value === "string") return { kind: "string", text: value };
  if (value === null) return { kind: "absent", text: "null" };
  if (typeof value !== "object") return { kind: "constant", text: String(value) };
  if (isList(value)) return { kind: "group", name: "", brackets: "[]", items: value };
  return isTagged(value) ? shapeOfTagged(value) : objectShape("", entriesOf(value));
}

function shapeOfTagged(value: Tagged): Shape {
  switch (value.$) {
    case "undefined":
      return { kind: "absent", text: "undefined" };
    case "circular":
      return { kind: "absent", text: "[Circular]" };
    case "opaque":
      return { kind: "absent", text: value.text };
    case "number":
    case "date":
      return { kind: "constant", text: value.text };
    case "bigint":
      return { kind: "constant", text: `${value.text}n` };
    case "error":
      return { kind: "error", text: `${value.name}: ${value.message}` };
    case "set":
      return { kind: "group", name: "Set", brackets: "{}", items: value.items };
    case "map": {
      const keys = value.entries.map(([key]) => key);
      const items = value.entries.map(([, item]) => item);
      return { kind: "group", name: "Map", brackets: "{}", keys, items };
    }
    case "instance":
      return objectShape(value.name, entriesOf(value.fields));
    case "message": {
      // Content leads, so that a message cut short still shows what it says.
      const entries = entriesOf(value.fields).sort(
        ([a], [b]) => Number(b === "content") - Number(a === "content"),
      );
      return objectShape(MESSAGE_CLASSES.get(value.role) ?? value.role, entries);
    }
    case "command":
      return objectShape("Command", entriesOf(value.fields));
    case "send":
      return { kind: "group", name: "Send", brackets: "()", items: [value.node, value.payload] };
    case "overwrite":
      return { kind: "group", name: "Overwrite", brackets: "()", items: [value.value] };
  }
}

function objectShape(name: string, entries: readonly [string, Value][]): Group {
  const fields = entries.map(([field]) => field);
  return { kind: "group", name, brackets: "{}", fields, items: entries.map(([, item]) => item) };
}
