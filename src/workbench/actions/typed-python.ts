import { fieldsFrom, MAX_DEPTH, type Value } from "../../trace/value.ts";
import { MESSAGE_CLASSES } from "../../trace/value-shape.ts";
import { pythonTokens, type PythonToken } from "./python-tokens.ts";
import { TypingError } from "./typed-json.ts";

/** JSON's constants are taken too, as pasted JSON can mean nothing else. */
const CONSTANTS = new Map<string, Value>(
  Object.entries({
    None: null,
    True: true,
    False: false,
    null: null,
    true: true,
    false: false,
    nan: { $: "number", text: "NaN" },
    inf: { $: "number", text: "Infinity" },
    "Command.PARENT": "__parent__",
  }),
);

/** What stands between commas: a value, after its key or keyword if it has one. */
interface Item {
  readonly key?: Value;
  readonly value: Value;
  readonly start: PythonToken;
}

function refusal({ kind, text, line, column }: PythonToken, asWord = false): TypingError {
  if (kind === "end") return new TypingError("unfinished", "", line, column);
  const found = kind === "string" ? JSON.stringify(text) : text;
  return new TypingError(asWord ? "word" : "character", found, line, column);
}

function numberFrom(text: string): Value {
  const number = Number(text);
  if (/^-?\d+$/.test(text) && !Number.isSafeInteger(number)) return { $: "bigint", text };
  return Number.isFinite(number) ? number : { $: "number", text: String(number) };
}

function dictOrSet(items: readonly Item[]): Value {
  const isSet = items[0] !== undefined && items[0].key === undefined;
  const odd = items.find(({ key }) => (key === undefined) !== isSet);
  if (odd) throw refusal(odd.start);
  if (isSet) return { $: "set", items: items.map(({ value }) => value) };
  const entries = items.map(({ key = null, value }) => [key, value] as const);
  return entries.every(([key]) => typeof key === "string")
    ? fieldsFrom(entries as [string, Value][])
    : { $: "map", entries };
}

function call(name: PythonToken, items: readonly Item[]): Value {
  const loose = items.flatMap(({ key, value }) => (key === undefined ? [value] : []));
  const named = items.flatMap(({ key, value }): [string, Value][] =>
    typeof key === "string" ? [[key, value]] : [],
  );
  const [first = null, second = null] = items.map(({ value }) => value);
  const [role] = [...MESSAGE_CLASSES].find(([, each]) => each === name.text) ?? [];
  if (role && loose.length <= 1) {
    const content = loose.map((value): [string, Value] => ["content", value]);
    return { $: "message", role, fields: fieldsFrom([...content, ...named]) };
  }
  if (name.text === "set" && items.length === 0) return { $: "set", items: [] };
  if (name.text === "Overwrite" && items.length === 1) return { $: "overwrite", value: first };
  if (name.text === "Send" && loose.length === 2 && typeof first === "string")
    return { $: "send", node: first, payload: second };
  if (loose.length > 0 || !/^(dict$|\p{Lu})/u.test(name.text)) throw refusal(name, true);
  const fields = fieldsFrom(named);
  if (name.text === "dict") return fields;
  return name.text === "Command"
    ? { $: "command", fields }
    : { $: "instance", name: name.text, fields };
}

/** Reads a Python literal, or a message or model as `formatValue` writes one. A tuple is a list. */
export function parsePython(typed: string): Value {
  const tokens = pythonTokens(typed);
  let at = 0;
  const peek = (ahead = 0): PythonToken =>
    tokens[Math.min(at + ahead, tokens.length - 1)] as PythonToken;
  const sees = (mark: string, ahead = 0): boolean =>
    peek(ahead).kind === "mark" && peek(ahead).text === mark;
  const skip = (mark: string): boolean => sees(mark) && ++at > 0;

  const itemsUntil = (closer: string, depth: number, afterKey = ""): Item[] => {
    const items: Item[] = [];
    while (!skip(closer)) {
      const start = peek();
      const isName = start.kind === "word" && !CONSTANTS.has(start.text) && sees(afterKey, 1);
      if (isName) at++;
      const first = isName ? start.text : value(depth + 1);
      const keyed = skip(afterKey);
      items.push(keyed ? { key: first, value: value(depth + 1), start } : { value: first, start });
      if (!skip(",") && !sees(closer)) throw refusal(peek());
    }
    return items;
  };
  const value = (depth: number): Value => {
    if (depth > MAX_DEPTH) throw new TypingError("deep");
    if (skip("[")) return itemsUntil("]", depth).map((item) => item.value);
    if (skip("{")) return dictOrSet(itemsUntil("}", depth, ":"));
    if (skip("(")) {
      const values = itemsUntil(")", depth).map((item) => item.value);
      return values.length === 1 && !sees(",", -2) ? (values[0] ?? null) : values;
    }
    const sign = skip("-") ? "-" : "";
    const token = peek();
    at++;
    if (token.kind === "number") return numberFrom(sign + token.text);
    if (sign && token.text === "inf") return numberFrom("-Infinity");
    if (token.kind === "string" && !sign) return token.text;
    if (token.kind !== "word" || sign) throw refusal(token);
    if (skip("(")) return call(token, itemsUntil(")", depth, "="));
    const constant = CONSTANTS.get(token.text);
    if (constant === undefined) throw refusal(token, true);
    return constant;
  };

  const whole = value(0);
  if (peek().kind !== "end") throw refusal(peek());
  return whole;
}
