import type { Graph } from "../../trace/events.ts";
import type { Notation } from "../../trace/python.ts";
import {
  entriesOf,
  fieldOf,
  fieldsFrom,
  isFields,
  sameValue,
  UNDEFINED,
  type Value,
} from "../../trace/value.ts";
import { fromPython, toPython } from "./editable-python.ts";
import { fromText, toText } from "./editable.ts";
import { TypingError } from "./typed-json.ts";

export type Key = Graph["keys"][number];

/** How each language writes a value to be edited, and reads it back. */
export const EDITING = {
  typescript: { write: toText, read: fromText },
  python: { write: toPython, read: fromPython },
};

/** One key's control. `text` takes what is typed as it is; `json` parses it. */
export interface Field {
  readonly key: Key;
  readonly syntax: "text" | "json";
  readonly notation: Notation;
  readonly type?: string;
  readonly options?: readonly string[];
  readonly original?: Value;
  /** Absent until the learner types. */
  readonly typed?: string;
}

/** A state or an input being edited, key by key or as one JSON text. */
export type StateForm =
  | { readonly mode: "form"; readonly fields: readonly Field[] }
  | {
      readonly mode: "json";
      readonly text: string;
      readonly original: Value;
      readonly notation: Notation;
    };

export type Reading =
  { readonly value: Value } | { readonly error: TypingError; readonly key?: string };

export function jsonForm(value: Value, notation: Notation): StateForm {
  return { mode: "json", text: EDITING[notation].write(value), original: value, notation };
}

/** Undefined if the keys cannot hold the value. `sample` tells the types that no schema does. */
export function keyedForm(
  keys: readonly Key[],
  value: Value,
  sample: Value | undefined,
  notation: Notation,
): StateForm | undefined {
  const fits =
    isFields(value) && entriesOf(value).every(([name]) => keys.some((key) => key.name === name));
  if (!fits || keys.length === 0) return undefined;
  const fields = keys.map((key): Field => {
    const original = fieldOf(value, key.name);
    const declared = key.schema?.type;
    const type =
      original === undefined ? (declared ?? typeOf(fieldOf(sample, key.name))) : typeOf(original);
    const listed =
      original === undefined || key.schema?.enum?.some((option) => option === original);
    const truths = [true, false].map((truth) => EDITING[notation].write(truth));
    const options = type === "boolean" ? truths : listed ? key.schema?.enum : undefined;
    return {
      key,
      syntax: type === "string" ? "text" : "json",
      notation,
      type: type ?? declared,
      options,
      original,
    };
  });
  return { mode: "form", fields };
}

function typeOf(value: Value | undefined): string | undefined {
  if (value === undefined || value === null || sameValue(value, UNDEFINED)) return undefined;
  return Array.isArray(value) ? "array" : typeof value;
}

export function textOf({ typed, original, syntax, notation }: Field): string {
  if (typed !== undefined || original === undefined) return typed ?? "";
  return syntax === "text" ? String(original) : EDITING[notation].write(original);
}

/** An emptied field leaves its key out, except that emptied text is the empty string. */
function valueOf({ typed, original, syntax, options, notation }: Field): Value | undefined {
  if (typed === undefined) return original;
  if (syntax === "json")
    return typed.trim() === "" ? undefined : EDITING[notation].read(typed, original);
  return typed === "" && (options || original === undefined) ? undefined : typed;
}

export function readForm(form: StateForm): Reading {
  let key: string | undefined;
  try {
    if (form.mode === "json")
      return { value: EDITING[form.notation].read(form.text, form.original) };
    const entries = form.fields.flatMap((field): [string, Value][] => {
      key = field.key.name;
      const value = valueOf(field);
      return value === undefined ? [] : [[key, value]];
    });
    return { value: fieldsFrom(entries) };
  } catch (error) {
    if (error instanceof TypingError) return { error, key };
    throw error;
  }
}
