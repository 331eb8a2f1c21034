import * as fc from "fast-check";

/** Every place in some JSON, as its holder and its key. */
const placesIn = (json) =>
  typeof json === "object" && json !== null
    ? Object.keys(json).flatMap((key) => [[json, key], ...placesIn(json[key])])
    : [];

const TEXTS = ["", "__start__", "__end__", "__proto__", "constructor", "$", "<b>", "\ud800", "`"];
const NUMBERS = [0, 1, 2, 3, 99, -1, 0.5, 8.64e15, -8.64e15, Number.MAX_SAFE_INTEGER];

const { value } = fc.letrec((tie) => {
  const text = fc.constantFrom(...TEXTS, "ai", "tool", "NaN");
  const key = fc.constantFrom(
    "content",
    "tool_calls",
    "args",
    "name",
    "id",
    "update",
    "goto",
    "resume",
  );
  const list = fc.array(tie("value"), { maxLength: 3 });
  const fields = fc.dictionary(key, tie("value"), { maxKeys: 3 });
  const tagged = (tags, parts) => fc.record({ $: fc.constantFrom(...tags), ...parts });
  return {
    value: fc.oneof(
      { maxDepth: 3 },
      fc.jsonValue({ maxDepth: 1 }),
      list,
      fields,
      tagged(["undefined", "opaque", "number", "bigint", "date"], { text }),
      tagged(["message", "instance", "command"], { role: text, name: text, fields }),
      tagged(["send", "overwrite"], { node: text, payload: tie("value"), value: tie("value") }),
      tagged(["set", "map"], { items: list, entries: fc.array(fc.tuple(text, tie("value"))) }),
    ),
  };
});

/** Most edits keep each part's type, as only those get past a schema. */
const edit = fc.record({
  kind: fc.constantFrom(
    "drop",
    "repeat",
    "move",
    "borrow",
    "borrow",
    "vary",
    "vary",
    "value",
    "junk",
  ),
  at: fc.noBias(fc.nat()),
  other: fc.noBias(fc.nat()),
  text: fc.constantFrom(...TEXTS),
  number: fc.constantFrom(...NUMBERS),
  value,
});

export const edits = fc.array(edit, { minLength: 1, maxLength: 8 });

const VALUE_KEYS = ["set", "value", "input", "result", "update"];

function apply(json, { kind, at, other, text, number, value }) {
  const places = placesIn(json);
  const among = (index, test) => {
    const fitting = places.filter(test);
    return fitting[index % fitting.length] ?? [];
  };
  const [holder, key] = among(at, ([holder, key]) => {
    if (kind === "repeat" || kind === "move") return Array.isArray(holder);
    if (kind === "value") return VALUE_KEYS.includes(key) && !("trigger" in holder);
    return key !== "type" && (kind !== "vary" || typeof holder[key] !== "object");
  });
  if (!holder) return;
  const part = holder[key];
  if (kind === "drop" || kind === "move") {
    if (Array.isArray(holder)) holder.splice(key, 1);
    else Reflect.deleteProperty(holder, key);
  }
  if (kind === "repeat" || kind === "move")
    holder.splice(other % (holder.length + 1), 0, structuredClone(part));
  if (kind === "value" || kind === "junk") holder[key] = structuredClone(value);
  if (kind === "vary") holder[key] = { string: text, number }[typeof part] ?? !part;
  if (kind === "borrow")
    holder[key] = structuredClone(among(other, ([, same]) => same === key)[0][key]);
}

/** A copy of valid JSON, with parts dropped, repeated, moved, exchanged or replaced. */
export function forged(json, changes) {
  const copy = structuredClone(json);
  for (const each of changes) apply(copy, each);
  return copy;
}
