import { Command, Overwrite, Send } from "@langchain/langgraph";
import { BaseMessage } from "@langchain/core/messages";
import { LIMITS } from "../trace/limits.ts";
import { escapeKey, isList, MAX_DEPTH, UNDEFINED } from "../trace/value.ts";
import type { Fields, Value } from "../trace/value.ts";

/** A value that would not fit in a trace, known before all of it has been copied. */
export class ValueTooLarge extends RangeError {}

const MESSAGE_FIELDS = ["content", "id", "name", "tool_calls", "tool_call_id", "status"];
const COMMAND_FIELDS = ["update", "goto", "resume", "graph"];
const LEAST_BYTES_PER_VALUE = 4;

/**
 * Copies a live value into the trace's form, at once, since programs mutate values later. Parts
 * equal to those of `previous` are shared with it, so an unchanged value comes back identical.
 */
export function capture(live: unknown, previous?: Value): Value {
  return new Capture().value(live, previous);
}

class Capture {
  readonly #ancestors: object[] = [];
  #bytesLeft: number = LIMITS.traceBytes;

  value(live: unknown, previous: Value | undefined): Value {
    this.#bytesLeft -= typeof live === "string" ? live.length + 1 : LEAST_BYTES_PER_VALUE;
    if (this.#bytesLeft < 0) throw new ValueTooLarge();
    if (typeof live === "string" || typeof live === "boolean" || live === null) return live;
    if (typeof live === "number" && Number.isFinite(live) && !Object.is(live, -0)) return live;
    if (typeof live !== "object") return reuse(tagPrimitive(live), previous);
    if (this.#ancestors.includes(live)) return reuse({ $: "circular" }, previous);
    if (this.#ancestors.length >= MAX_DEPTH) return reuse(opaque("…"), previous);
    this.#ancestors.push(live);
    try {
      return this.#object(live, previous);
    } catch (error) {
      if (error instanceof ValueTooLarge) throw error;
      // A proxy may throw at any touch, and recording must not fail the program.
      return reuse(opaque("[unreadable]"), previous);
    } finally {
      this.#ancestors.pop();
    }
  }

  #object(live: object, previous: Value | undefined): Value {
    if (Array.isArray(live)) return this.#list(live, previous);
    const prototype: unknown = Object.getPrototypeOf(live);
    // A schema's validation turns an Overwrite into a plain object with this key.
    const plain = (prototype === Object.prototype || !prototype) && !("__overwrite__" in live);
    if (plain) return this.#fields(live, Object.keys(live), previous);
    return reuse(this.#tagged(live, partsOf(previous)), previous);
  }

  #tagged(live: object, old: Fields): Fields {
    if (BaseMessage.isInstance(live)) {
      const fields = this.#fields(live, givenKeys(live, MESSAGE_FIELDS), old.fields);
      return { $: "message", role: String(live.type), fields };
    }
    if (live instanceof Command) {
      const fields = this.#fields(live, givenKeys(live, COMMAND_FIELDS), old.fields);
      return { $: "command", fields };
    }
    if (live instanceof Send) {
      return { $: "send", node: String(live.node), payload: this.value(live.args, old.payload) };
    }
    if (Overwrite.isInstance(live)) {
      return { $: "overwrite", value: this.value(live.__overwrite__, old.value) };
    }
    if (live instanceof Date) return { $: "date", text: live.toJSON() ?? "Invalid Date" };
    if (live instanceof Set) return { $: "set", items: this.#list([...live], old.items) };
    if (live instanceof Map) {
      const oldEntries = isList(old.entries) ? old.entries : [];
      const entries = [...live].map((entry, i) => this.#list(entry, oldEntries[i]));
      return { $: "map", entries: reuse(entries, old.entries) };
    }
    if (live instanceof Error) {
      return { $: "error", name: String(live.name), message: String(live.message) };
    }
    if (live instanceof RegExp || live instanceof URL) return opaque(String(live));
    const name = String(live.constructor?.name ?? "Object");
    if (ArrayBuffer.isView(live)) return opaque(`${name} (${live.byteLength} bytes)`);
    // A model or a graph kept in state has a large inside that differs between runtimes.
    if (live instanceof Promise || "lc_runnable" in live) return opaque(`[${name}]`);
    return { $: "instance", name, fields: this.#fields(live, Object.keys(live), old.fields) };
  }

  #list(live: readonly unknown[], previous: Value | undefined): Value {
    const old = isList(previous) ? previous : [];
    // A long list is read several times a step and seldom differs, so it is copied only on need.
    let kept = unchangedStart(live, old);
    const rest: Value[] = [];
    for (let i = kept; i < live.length; i++) {
      const item = this.value(live[i], old[i]);
      if (rest.length === 0 && item === old[i]) kept++;
      else rest.push(item);
    }
    const start = kept === old.length ? old : old.slice(0, kept);
    return rest.length === 0 ? start : start.concat(rest);
  }

  #fields(live: object, keys: readonly string[], previous: Value | undefined): Value {
    const old = partsOf(previous);
    const fields: Record<string, Value> = {};
    for (const key of keys) {
      const escaped = escapeKey(key);
      const oldItem = Object.hasOwn(old, escaped) ? old[escaped] : undefined;
      // Calling a getter could change what the program does.
      const property = Object.getOwnPropertyDescriptor(live, key);
      fields[escaped] = property?.get
        ? reuse(opaque("[Getter]"), oldItem)
        : this.value(property?.value, oldItem);
    }
    return reuse(fields, previous);
  }
}

/** How many leading items are the very same. Unlike a trace's values, a live one may be -0. */
function unchangedStart(live: readonly unknown[], old: readonly Value[]): number {
  const shortest = Math.min(live.length, old.length);
  let count = 0;
  while (count < shortest && Object.is(live[count], old[count])) count++;
  return count;
}

function opaque(text: string): Fields {
  return { $: "opaque", text };
}

function tagPrimitive(live: unknown): Value {
  if (live === undefined) return UNDEFINED;
  if (typeof live === "number") return { $: "number", text: live === 0 ? "-0" : String(live) };
  if (typeof live === "bigint") return { $: "bigint", text: String(live) };
  if (typeof live !== "function") return opaque(String(live));
  return opaque(live.name ? `[Function: ${live.name}]` : "[Function (anonymous)]");
}

/** Leaves out what a constructor filled in with nothing; a message's content always stays. */
function givenKeys(live: object, keys: readonly string[]): string[] {
  return keys.filter((key) => {
    const field: unknown = Reflect.get(live, key);
    const isEmptyList = Array.isArray(field) && field.length === 0;
    return field !== undefined && !(isEmptyList && (key === "tool_calls" || key === "goto"));
  });
}

function partsOf(value: Value | undefined): Fields {
  return typeof value === "object" && value !== null && !isList(value) ? (value as Fields) : {};
}

/** `previous` if it has the very same parts as the object or list `fresh`, in the same order. */
function reuse(fresh: Value, previous: Value | undefined): Value {
  if (typeof previous !== "object" || !previous || isList(fresh) !== isList(previous)) return fresh;
  const [parts, old] = [fresh as Fields, previous as Fields];
  const [keys, oldKeys] = [Object.keys(parts), Object.keys(old)];
  const same =
    keys.length === oldKeys.length &&
    keys.every((key, i) => key === oldKeys[i] && parts[key] === old[key]);
  return same ? previous : fresh;
}
