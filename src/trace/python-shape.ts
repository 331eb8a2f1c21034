import type { Group, Shape } from "./value-shape.ts";
import { isList, isTagged, type Tagged, type Value } from "./value.ts";

const NUMBERS = new Map([
  ["NaN", "nan"],
  ["Infinity", "inf"],
  ["-Infinity", "-inf"],
]);
const PARENT: Tagged = { $: "opaque", text: "Command.PARENT" };

/** Where Python writes a value otherwise than JavaScript, whose way is `shape`. */
export function inPython(value: Value, shape: Shape): Shape {
  if (value === null) return { kind: "absent", text: "None" };
  if (typeof value === "boolean") return { kind: "constant", text: value ? "True" : "False" };
  if (!isTagged(value)) return shape;
  if (shape.kind === "group") return groupInPython(value, shape);
  switch (value.$) {
    case "undefined":
      return { kind: "absent", text: "None" };
    case "circular":
      return { kind: "absent", text: "..." };
    case "opaque":
      return { kind: "absent", text: value.text.replace(/^\[Function: (.*)\]$/, "<function $1>") };
    case "number":
    case "bigint":
      return { kind: "constant", text: NUMBERS.get(value.text) ?? value.text };
    default:
      return shape;
  }
}

function groupInPython(value: Tagged, group: Group): Group {
  if (value.$ === "set" && value.items.length === 0) {
    return { ...group, name: "set", brackets: "()" };
  }
  if (value.$ === "set" || value.$ === "map") return { ...group, name: "" };
  const call: Group = { ...group, brackets: "()" };
  if (value.$ !== "command") return call;
  return { ...call, items: group.items.map((item, i) => asWritten(group.fields?.[i], item)) };
}

/** The recorder keeps `goto` as a list and `graph` as a string, however they were written. */
function asWritten(field: string | undefined, item: Value): Value {
  if (field === "goto" && isList(item) && item.length === 1) return item[0] ?? null;
  return field === "graph" && item === "__parent__" ? PARENT : item;
}
