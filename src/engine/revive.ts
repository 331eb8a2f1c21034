import { Command, Overwrite, Send } from "@langchain/langgraph";
import { coerceMessageLikeToMessage, type BaseMessageLike } from "@langchain/core/messages";
import { entriesOf, isList, isTagged, type Tagged, type Value } from "../trace/value.ts";

/** Makes a live value from the trace's form, for input that comes from the page. */
export function revive(value: Value): unknown {
  if (isList(value)) return value.map(revive);
  if (isTagged(value)) return reviveTagged(value);
  return typeof value === "object" && value !== null ? reviveFields(value) : value;
}

function reviveFields(fields: Value): Record<string, unknown> {
  return Object.fromEntries(entriesOf(fields).map(([key, item]) => [key, revive(item)]));
}

function reviveTagged(value: Tagged): unknown {
  switch (value.$) {
    case "undefined":
      return undefined;
    case "number":
      return Number(value.text);
    case "bigint":
      return BigInt(value.text);
    case "date":
      return new Date(value.text);
    case "set":
      return new Set(value.items.map(revive));
    case "map":
      return new Map(value.entries.map(([key, item]) => [revive(key), revive(item)]));
    case "error":
      return Object.assign(new Error(value.message), { name: value.name });
    case "message": {
      const message = { ...reviveFields(value.fields), role: value.role };
      return coerceMessageLikeToMessage(message as BaseMessageLike);
    }
    case "send":
      return new Send(value.node, revive(value.payload));
    case "command":
      return new Command(reviveFields(value.fields));
    case "overwrite":
      return new Overwrite(revive(value.value));
    case "instance":
    case "circular":
    case "opaque":
      throw new TypeError(`A recorded ${value.$} value cannot be turned back into a live one.`);
  }
}
